#include "core/report/Report.h"

#include "core/model/AtomicFile.h"
#include "core/report/html/HtmlReport.h"
#include "core/report/json/JsonReport.h"
#include "core/report/tables/Tables.h"

namespace propscope {

std::expected<void, Message> writeReport(const Project& project, const ReportOptions& options, QIODevice& output)
{
    report::ReportStream stream(output, options);
    const auto judged = [&] { return report::judgeRows(project, options, stream); };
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
    return writeAtomically(path, [&](QIODevice& file) { return writeReport(project, options, file); });
}

} // namespace propscope
