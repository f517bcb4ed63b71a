include: "workflow/rules/common.smk"
include: "workflow/rules/corpus.smk"
include: "workflow/rules/filter.smk"
include: "workflow/rules/grammar.smk"
