#include "core/output/html/PageData.h"

#include "core/output/html/DetailBlock.h"
#include "core/output/html/PageIndex.h"
#include "core/output/stream/Summary.h"
#include "core/uses/UseIndex.h"

namespace propscope::report {
namespace {

/// In JSON a `<` can only be inside a string, where an escape keeps it from ending the script element.
void writeForScript(ReportStream& stream, Text json)
{
    std::string escaped;
    escaped.reserve(json.size());
    for (std::size_t found = json.find('<'); found != Text::npos; found = json.find('<')) {
        escaped.append(json.substr(0, found)).append("\\u003c");
        json.remove_prefix(found + 1);
    }
    stream.write(escaped.append(json));
}

void writeBlocks(JsonWriter& json, Text name, const std::vector<std::string>& blocks)
{
    json.key(name).beginArray();
    for (const std::string& block : blocks)
        json.onNewLine().value(block);
    json.endArray();
}

} // namespace

void writePageData(const Contents& contents, ReportStream& stream)
{
    const Explaining explaining =
        contents.rows.size() <= kMostRowsInFull ? Explaining::InFull : Explaining::DecidingSteps;
    const std::size_t blockSize = explaining == Explaining::InFull ? 128 : 4096;
    const auto blockCount = [blockSize](std::size_t items) { return (items + blockSize - 1) / blockSize; };
    PageIndex index(contents);
    std::string text;
    JsonWriter json(text);
    json.beginObject().field("blockSize", blockSize).field("explainsInFull", explaining == Explaining::InFull);
    const UseIndex* uses = contents.options.uses.get();
    json.field("hasUses", uses != nullptr).field("usesCaveat", uses ? uses->incompleteness().english() : "");
    writeVocabulary(json);

    const std::vector<PageRow> rows = pageRowsOf(contents);
    std::vector<std::string> rowBlocks(blockCount(rows.size()));
    std::array<std::vector<RowTexts>, ReportStream::kSlotCount> rowTexts;
    const auto explainRows = [&](Chunk chunk, std::size_t slot) {
        rowBlocks[chunk.begin / blockSize] = detailBlockOf(contents, chunk.of(rows), explaining);
        rowTexts[slot].clear();
        for (const PageRow& row : chunk.of(rows))
            rowTexts[slot].push_back(rowTextsOf(contents, row, explaining));
    };
    const auto listRows = [&](Chunk chunk, std::size_t slot) {
        for (std::size_t row = chunk.begin; row < chunk.end; ++row)
            index.writeRow(json, rows[row], rowTexts[slot][row - chunk.begin]);
    };
    json.key("rows").beginArray();
    stream.process({rows.size(), blockSize, Pass::Progress::Advances}, explainRows, listRows);
    writeBlocks(json.endArray(), "rowBlocks", rowBlocks);

    const std::vector<const Problem*> findings = problemsOf(contents);
    std::vector<std::string> findingBlocks(blockCount(findings.size()));
    stream.process({findings.size(), blockSize}, [&](Chunk chunk, std::size_t) {
        findingBlocks[chunk.begin / blockSize] = detailBlockOf(chunk.of(findings));
    });
    json.key("findings").beginArray();
    for (const Problem* finding : findings)
        index.writeFinding(json, *finding);
    writeBlocks(json.endArray(), "findingBlocks", findingBlocks);

    index.writeTables(json);
    json.endObject();
    writeForScript(stream, text);
}

} // namespace propscope::report
