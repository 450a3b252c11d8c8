#include "core/report/Report.h"

#include "core/model/AtomicFile.h"
#include "core/report/html/HtmlReport.h"
#include "core/report/json/JsonReport.h"
#include "core/report/tables/Tables.h"

namespace propscope {

std::expected<void, Message> writeReport(const Project& project, const ReportOptions& options, QIODevice& output)
{
    report::ReportStream stream(output, options);
    report::Contents contents = report::judgeRows(project, options, stream);
    switch (options.format) {
    case ReportFormat::Plain: report::writePlainReport(contents, stream); break;
    case ReportFormat::Json: report::writeJsonReport(std::move(contents), stream); break;
    case ReportFormat::Csv: report::writeCsvReport(contents, stream); break;
    case ReportFormat::Markdown: report::writeMarkdownReport(contents, stream); break;
    case ReportFormat::Html: report::writeHtmlReport(contents, stream); break;
    }
    return stream.finish();
}

std::expected<void, Message> saveReport(const Project& project, const ReportOptions& options, const QString& path)
{
    return writeAtomically(path, [&](QIODevice& file) { return writeReport(project, options, file); });
}

} // namespace propscope
