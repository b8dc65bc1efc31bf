from cardforge.api.simulating.report import write_report as write_report
