#include "core/output/Report.h"

#include "core/output/OutputFile.h"
#include "core/output/html/HtmlReport.h"
#include "core/output/json/JsonReport.h"
#include "core/output/tables/Tables.h"

namespace propscope {

std::optional<ReportFormat> reportFormatNamed(Text name)
{
    for (const ReportFormatInfo& known : kReportFormats) {
        if (equalsIgnoringCase(name, known.name) || equalsIgnoringCase(name, known.suffix))
            return known.format;
    }
    return equalsIgnoringCase(name, "htm") ? std::optional(ReportFormat::Html) : std::nullopt;
}

std::expected<void, Message> writeReport(const Project& project, const ReportOptions& options, QIODevice& output)
{
    report::ReportStream stream(output, options);
    const auto judged = [&] { return report::judgeRows(project, options); };
    switch (options.format) {
    case ReportFormat::Plain: report::writePlainReport(judged(), stream); break;
    case ReportFormat::Json: report::writeJsonReport(project, options, stream); break;
    case ReportFormat::Csv: report::writeCsvReport(judged(), stream); break;
    case ReportFormat::Markdown: report::writeMarkdownReport(judged(), stream); break;
    case ReportFormat::Html: report::writeHtmlReport(judged(), stream); break;
    }
    return stream.finish();
}

std::expected<void, Message> saveReport(const Project& project, const ReportOptions& options, const QString& path)
{
    return saveOutput(project, path, [&](QIODevice& file) { return writeReport(project, options, file); });
}

} // namespace propscope
