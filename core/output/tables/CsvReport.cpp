#include "core/base/Escaping.h"
#include "core/output/tables/Sections.h"
#include "core/output/tables/Tables.h"
#include "core/rules/mirrors/Mirrors.h"
#include "core/search/States.h"

namespace propscope::report {
namespace {

/// Scripts count columns, so the first release's verdicts stay among the fixed columns, and later ones follow those.
struct VerdictOrder {
    std::vector<Question> amongFixed;
    std::vector<Question> afterFixed;
};

VerdictOrder verdictOrder()
{
    VerdictOrder order;
    for (const QuestionInfo& info : allQuestions())
        (info.question <= Question::Spawn ? order.amongFixed : order.afterFixed).push_back(info.question);
    std::ranges::sort(order.amongFixed);
    std::ranges::sort(order.afterFixed);
    return order;
}

std::string csvTitles(const VerdictOrder& order)
{
    // Without the byte order mark, Excel reads the file in the system's code page.
    std::string text = "\xef\xbb\xbfowner,property,type,reflected";
    for (const Question question : order.amongFixed)
        text.append(",").append(questionInfo(question).id);
    text += ",mirror,flags,flagNames,category,declaredIn,module,file,line,engineVersion,comment";
    for (const Question question : order.afterFixed)
        text.append(",").append(questionPath(question));
    return text + "\r\n";
}

void appendCsvRow(std::string& text, const Row& row, const VerdictOrder& order, Text engineVersion)
{
    const Property& property = *row.property;
    const Location location = property.location();
    const auto cell = [&text](Text content) { text.append(forCsv(content)).append(","); };
    cell(row.object->name());
    cell(row.name());
    cell(declaredType(property));
    cell(property.reflected ? "yes" : "no");
    for (const Question question : order.amongFixed)
        text.append(verdictId(row.verdicts[question])).append(",");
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
    text.append(forCsv(property.decl->comment));
    for (const Question question : order.afterFixed)
        text.append(",").append(verdictId(row.verdicts[question]));
    text += "\r\n";
}

} // namespace

void writeCsvReport(const Contents& contents, ReportStream& stream)
{
    // As a number, 4.20 would be shown as 4.2.
    const std::string engineVersion = "UE " + contents.project.version().toString();
    const VerdictOrder order = verdictOrder();
    stream.write(csvTitles(order));
    stream.writeItems(
        {.itemCount = contents.rows.size(), .progress = Pass::Progress::Advances},
        [&](std::size_t index, std::string& text) { appendCsvRow(text, contents.rows[index], order, engineVersion); });
}

} // namespace propscope::report
