# Functions for ../finish.smk.


def check_user_files():
    for folder, file in USER_FILES.items():
        if is_made(file.path) and Path(file.path).is_relative_to(folder):
            problem = f"'{file.path}' would be overwritten. Copy it out of {folder}/."
            raise settings.config_error(file.key, problem)
        if not is_made(file.path) and not Path(file.path).is_file():
            raise settings.missing_path(file.key, file.path)


def check_names():
    """A mistyped name would silently drop a result."""
    made = {Path(path).name for known_rule in workflow.rules for path in known_rule.output}
    for path in [*(path for section in SECTIONS for path in section.reads()), *files_read()]:
        if Path(path).name not in made:
            raise InputError(f"An entry or a claim reads {path}, but no rule makes it.")
    for name, analysis in ANALYSES.items():
        unknown = {analysis.switch} - {"", *config["analyses"]}
        unknown |= set(analysis.settings) - set(config["filter"])
        if unknown:
            raise InputError(
                f"The analysis {name} reads '{unknown.pop()}', which is not in the schema."
            )


def end_run():
    refusals = tidying.remove_placeholders(workflow)
    if "report_page" in {job.name for job in workflow.dag.finished_jobs}:
        moved = tidying.set_aside_unwanted(workflow, [file.path for file in USER_FILES.values()])
        if moved:
            logger.warning(
                f"Moved {len(moved)} files that this config does not make to results/outdated/."
            )
    for line in terminal.closing_lines(workflow):
        logger.info(line)
    if refusals:
        sys.exit(f"Error: {' '.join(refusals)}")
