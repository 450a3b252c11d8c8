#include "core/base/Escaping.h"
#include "core/output/tables/Sections.h"
#include "core/output/tables/Tables.h"
#include "core/rules/mirrors/Mirrors.h"
#include "core/search/States.h"

namespace propscope::report {
namespace {

std::string csvTitles()
{
    // Without the byte order mark, Excel reads the file in the system's code page.
    std::string text = "\xef\xbb\xbfowner,property,type,reflected";
    for (const QuestionInfo& info : allQuestions())
        text.append(",").append(info.id);
    return text + ",mirror,flags,flagNames,category,declaredIn,module,file,line,engineVersion,comment\r\n";
}

void appendCsvRow(std::string& text, const Row& row, Text engineVersion)
{
    const Property& property = *row.property;
    const Location location = property.location();
    const auto cell = [&text](Text content) { text.append(forCsv(content)).append(","); };
    cell(row.object->name());
    cell(row.name());
    cell(declaredType(property));
    cell(property.reflected ? "yes" : "no");
    for (const QuestionInfo& info : allQuestions())
        text.append(verdictId(row.verdicts[info.question])).append(",");
    const Type* structType = structOf(property);
    cell(structType ? mirrorKindId(mirrorKindOf(*structType)) : "");
    cell(property.reflected ? toHex(property.flags) : "");
    cell(flagNames(property.flags));
    cell(categoryOf(property));
    cell(property.owner->name());
    cell(property.owner->module());
    cell(property.owner->file->path);
    cell(location.line.known() ? std::to_string(location.line.number) : "");
    cell(engineVersion);
    text.append(forCsv(property.decl->comment)).append("\r\n");
}

} // namespace

void writeCsvReport(const Contents& contents, ReportStream& stream)
{
    // As a number, 4.20 would be shown as 4.2.
    const std::string engineVersion = "UE " + contents.project.version().toString();
    stream.write(csvTitles());
    stream.writeItems(
        {.itemCount = contents.rows.size(), .progress = Pass::Progress::Advances},
        [&](std::size_t index, std::string& text) { appendCsvRow(text, contents.rows[index], engineVersion); });
}

} // namespace propscope::report
