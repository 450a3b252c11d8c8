#include "app/cli/Command.h"
#include "core/checks/Checks.h"
#include "core/output/Report.h"
#include "core/uses/UseIndex.h"

#include <QCommandLineParser>
#include <QFileInfo>

namespace propscope::cli {
namespace {

ReportFormat chosenReportFormat(const Invocation& call)
{
    const QString name = call.parser.isSet("format") ? call.format : QFileInfo(call.parser.value("output")).suffix();
    return reportFormatNamed(name.toStdString()).value_or(ReportFormat::Plain);
}

void addReportOptions(QCommandLineParser& parser)
{
    parser.addOption({"filter", "Keep the properties that match, as in \"is:animatable -flag:Transient\".", "QUERY"});
    parser.addOption(
        {"uses", "Read the assets too: HTML lists where each property is used, and the checks on assets run."});
    parser.addOption({{"o", "output"}, "Write to FILE. Without --format, its ending chooses the format.", "FILE"});
}

ExitStatus runReport(const Invocation& call)
{
    const Console& console = call.console;
    const auto filter = Query::parse(call.parser.values("filter").join(' ').toStdString());
    if (!filter)
        return console.fail(filter.error());
    const QString output = call.parser.value("output");
    if (call.parser.isSet("output") && output.isEmpty())
        return console.fail(Phrase("empty-output", "--output needs a file name."));
    const ProjectPtr project = call.load(call.arguments);
    if (!project)
        return ExitStatus::Failed;
    const bool toFile = !output.isEmpty() && output != "-";

    ReportOptions options{.format = chosenReportFormat(call), .filter = *filter, .jobs = call.settings.jobs};
    if (filter->readsUses() || call.parser.isSet("uses")) {
        options.uses = call.usesIn(project);
        if (!options.uses->isComplete())
            console.tell(options.uses->incompleteness());
        options.filter = filter->withUses(options.uses);
    }
    if (options.format == ReportFormat::Markdown || options.format == ReportFormat::Html) {
        console.begin(Phrase("progress", "Checking"));
        auto findings = runChecks(*project, options.jobs);
        if (!findings)
            return console.fail(findings.error());
        options.findings = std::move(*findings);
        if (options.uses)
            std::ranges::move(runUseChecks(*options.uses), std::back_inserter(options.findings));
    }
    // Text on the terminal ends with them anyway.
    if (toFile || options.format != ReportFormat::Plain)
        tellOfProblems(*project, console);
    // A terminal, or a pager behind a pipe, shows the report while it is written.
    if (toFile || !console.out.isSequential()) {
        options.progress = [link = console.begin(Phrase("progress", "Writing the report"))](std::size_t done,
                                                                                            std::size_t total) {
            link.progress(done, total);
            return true;
        };
    } else {
        console.wipeProgress();
    }
    const auto written = toFile ? saveReport(*project, options, output) : writeReport(*project, options, console.out);
    return written ? ExitStatus::Done : console.fail(written.error());
}

} // namespace

Command reportCommand()
{
    QStringList formats;
    for (const ReportFormatInfo& known : kReportFormats)
        formats.append(known.name);
    return {.name = "report",
            .argumentSyntax = "PATH...",
            .summary = "List every property with its verdicts.",
            .formats = formats,
            .addOptions = addReportOptions,
            .run = runReport};
}

} // namespace propscope::cli
