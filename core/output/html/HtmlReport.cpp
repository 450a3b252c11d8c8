#include "core/output/html/HtmlReport.h"

#include "core/base/Escaping.h"
#include "core/base/QtText.h"
#include "core/output/html/PageData.h"
#include "core/output/stream/Summary.h"

#include <QResource>

#include <map>

namespace propscope::report {
namespace {

QByteArray pageResource(Text name)
{
    return QResource(":/report/" + toQString(name)).uncompressedData();
}

} // namespace

void writeHtmlReport(const Contents& contents, ReportStream& stream)
{
    const Summary summary(contents);
    const std::map<Text, Text> texts = {{"project", contents.project.info().name},
                                        {"engine", summary.engine},
                                        {"totals", summary.totals},
                                        {"selection", summary.selection},
                                        {"version", PROPSCOPE_VERSION}};
    // The page has places in double braces: for one of those texts, for the data, or for another resource.
    const QByteArray page = pageResource("page.html");
    Text rest = viewOf(page);
    for (std::size_t start = rest.find("{{"); start != Text::npos; start = rest.find("{{")) {
        const std::size_t end = rest.find("}}", start);
        const Text name = rest.substr(start + 2, end - start - 2);
        stream.write(rest.substr(0, start));
        rest.remove_prefix(end + 2);
        if (name == "data")
            writePageData(contents, stream);
        else if (const auto text = texts.find(name); text != texts.end())
            stream.write(forHtml(text->second));
        else
            stream.write(viewOf(pageResource(name)));
    }
    stream.write(rest);
}

} // namespace propscope::report
