# Once all rules are known: their logs and receipts, the checks before any job, and the run's end.


include: "common/finish.smk"


for known_rule in workflow.rules:
    if known_rule.script:
        add_log_and_conda(workflow, known_rule)
        if known_rule.name != "download":  # no edit should fetch it again
            add_receipt(workflow, known_rule, made_up_note)

if workflow.is_main_process:
    with plain_errors():
        check_names()
        check_corpus_settings(config)
        check_user_files()
        check_languages()
    terminal.shorten_output(workflow)


onstart:
    for path in tidying.set_aside_edited(workflow):
        logger.warning(f"A result was changed since it was made. That version is now {path}.")


onsuccess:
    end_run()


onerror:
    end_run()
