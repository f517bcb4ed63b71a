import job

from verblearn.grammar.comparison import compare_searches, trace_summary

job.save(comparison=compare_searches(job.table("runs")), trace=trace_summary(job.table("traces")))
