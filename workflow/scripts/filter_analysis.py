"""Runs the file of verblearn/filter/analyses that has the rule's name."""

from importlib import import_module

import job

from verblearn.filter.fit import heard_verbs

given = {"tokens": job.table("tokens")} if job.inputs.get("tokens") else {}
given |= {name: job.params[name] for name in ("settings", "seeds") if job.params.get(name)}
analysis = import_module(f"verblearn.filter.analyses.{job.rule}")
job.save(**analysis.run(heard_verbs(job.table("counts")), **given))
