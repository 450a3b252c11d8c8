#include "app/cli/Command.h"
#include "core/checks/Checks.h"
#include "core/output/Report.h"
#include "core/uses/Indexing.h"

#include <QCommandLineParser>
#include <QDeadlineTimer>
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

/// Says nothing of a report that is done within a few seconds.
std::function<bool(std::size_t, std::size_t)> progressTeller(const Console& console)
{
    constexpr std::chrono::seconds pause(5);
    return [&console, pause, next = QDeadlineTimer(pause)](std::size_t done, std::size_t total) mutable {
        if (next.hasExpired()) {
            console.tell({Phrase("report-progress", "Writing the report: %1 of %2."), done, total});
            next.setRemainingTime(pause);
        }
        return true;
    };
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

    ReportOptions options{.format = chosenReportFormat(call),
                          .filter = *filter,
                          .jobs = call.settings.jobs,
                          .progress = progressTeller(console)};
    if (filter->readsUses() || call.parser.isSet("uses")) {
        options.uses = indexUses(project, {.jobs = options.jobs});
        if (!options.uses->isComplete())
            console.tell(options.uses->incompleteness());
        options.filter = filter->withUses(options.uses);
    }
    if (options.format == ReportFormat::Markdown || options.format == ReportFormat::Html) {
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
