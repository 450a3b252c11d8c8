#include "core/output/html/PageData.h"

#include "core/base/Escaping.h"
#include "core/base/JsonWriter.h"
#include "core/output/html/PageRow.h"
#include "core/output/stream/Summary.h"
#include "core/search/States.h"

#include <QHashFunctions>

#include <unordered_map>

namespace propscope::report {
namespace {

/// In JSON a `<` can only be inside a string, where an escape keeps it from ending the script element.
void appendForScript(std::string& output, Text json)
{
    for (std::size_t found = json.find('<'); found != Text::npos; found = json.find('<')) {
        output.append(json.substr(0, found)).append("\\u003c");
        json.remove_prefix(found + 1);
    }
    output += json;
}

std::string partAsJson(Text part)
{
    std::string text;
    JsonWriter json(text);
    json.beginObject();
    while (!part.empty()) {
        json.key(takeUntil(part, kFieldEnd));
        json.value(takeUntil(part, kFieldEnd));
    }
    json.endObject();
    return text;
}

/// Every sentence of every row is hashed, on one thread. Given a seed, Qt uses the processor's AES instructions.
struct QuickHash {
    std::size_t operator()(Text text) const { return qHashBits(text.data(), text.size(), 1); }
};

/// Numbers distinct entries in the order of their first appearance.
class SharedTable {
public:
    enum class Entries : std::uint8_t { Json, Plain };

    std::size_t indexOf(const std::string& entry)
    {
        const auto [found, isNew] = m_indices.try_emplace(entry, m_entries.size());
        if (isNew)
            m_entries.push_back(found->first);
        return found->second;
    }

    void write(ReportStream& stream, Text name, Entries kind) const
    {
        stream.write(concat(",\n\"", name, "\":["));
        stream.writeItems({m_entries.size()}, [&](std::size_t index, std::string& text) {
            std::string quoted;
            if (kind == Entries::Plain)
                JsonWriter(quoted).value(m_entries[index]);
            text += index == 0 ? "" : ",\n";
            appendForScript(text, kind == Entries::Plain ? Text(quoted) : m_entries[index]);
        });
        stream.write("]");
    }

private:
    std::unordered_map<std::string, std::size_t, QuickHash> m_indices;
    std::vector<Text> m_entries;
};

/// Turns rows into lists of numbers: depth, standing, reasons, then texts.
class RowEncoder {
public:
    RowEncoder() { m_texts.indexOf({}); }

    void encode(const PageRow& row, std::string& output)
    {
        std::string reasons;
        JsonWriter chains(reasons);
        chains.beginArray();
        for (const Chain& chain : row.chains)
            chains.value(indexOfChain(chain));
        chains.endArray();

        output += std::exchange(m_separator, ",\n");
        JsonWriter json(output);
        json.beginArray().value(row.depth).value(m_standings.indexOf(row.standing)).value(m_reasons.indexOf(reasons));
        for (const std::string& text : row.texts)
            json.value(m_texts.indexOf(text));
        json.endArray();
    }

    void writeTables(ReportStream& stream) const
    {
        m_standings.write(stream, "standings", SharedTable::Entries::Json);
        m_reasons.write(stream, "reasons", SharedTable::Entries::Json);
        m_chains.write(stream, "chains", SharedTable::Entries::Json);
        m_parts.write(stream, "parts", SharedTable::Entries::Json);
        m_texts.write(stream, "texts", SharedTable::Entries::Plain);
    }

private:
    std::size_t indexOfChain(const Chain& chain)
    {
        const auto [found, isNew] = m_chainIndices.try_emplace(chain);
        if (isNew) {
            std::string parts;
            JsonWriter json(parts);
            json.beginArray();
            for (Text rest = chain; !rest.empty();)
                json.value(m_parts.indexOf(partAsJson(takeUntil(rest, kPartEnd))));
            json.endArray();
            found->second = m_chains.indexOf(parts);
        }
        return found->second;
    }

    std::unordered_map<Chain, std::size_t, QuickHash> m_chainIndices;
    SharedTable m_standings;
    SharedTable m_reasons;
    SharedTable m_chains;
    SharedTable m_parts;
    SharedTable m_texts;
    Text m_separator;
};

/// How many members each struct property may list. A game's all fit; an engine-sized project lists small structs.
std::size_t memberBudgetOf(const Contents& contents)
{
    constexpr std::size_t inAll = 100'000;
    const auto isStruct = [](const Row& row) { return row.property->type.value.kind == ValueKind::Struct; };
    const auto structs = static_cast<std::size_t>(std::ranges::count_if(contents.rows, isStruct));
    return std::clamp<std::size_t>(inAll / (structs + 1), 4, 1000);
}

void writeVocabulary(JsonWriter& json)
{
    json.key("questions").beginArray();
    for (const QuestionInfo& info : allQuestions()) {
        json.beginObject().field("id", info.id).field("label", info.label.english());
        json.field("title", info.title.english()).field("description", info.description.english()).endObject();
    }
    json.endArray().key("states").beginArray();
    for (const SearchState& state : searchStates())
        json.value(state.name);
    json.endArray().key("flags").beginArray();
    for (const FlagInfo& info : allFlags())
        json.value(info.name);
    json.endArray();
}

void writeFindings(const Contents& contents, ReportStream& stream)
{
    const std::vector<const Problem*> problems = problemsOf(contents);
    stream.write(",\n\"findings\":[");
    stream.writeItems({problems.size()}, [&problems](std::size_t index, std::string& text) {
        const Problem& problem = *problems[index];
        std::string finding;
        JsonWriter json(finding);
        json.beginObject().field("id", forTerminal(problem.id)).field("severity", severityId(problem.severity));
        json.field("place", forTerminal(problem.location.toString())).field("subject", forTerminal(problem.subject));
        json.field("text", forTerminal(problem.message.english())).endObject();
        text += index == 0 ? "" : ",\n";
        appendForScript(text, finding);
    });
    stream.write("]");
}

} // namespace

void writePageData(const Contents& contents, ReportStream& stream)
{
    std::string text;
    JsonWriter json(text);
    writeVocabulary(json.beginObject());
    json.key("rows").beginArray();
    stream.write(text);

    const std::size_t memberBudget = memberBudgetOf(contents);
    std::array<std::vector<PageRow>, ReportStream::kSlotCount> explained;
    RowEncoder encoder;
    const auto explainChunk = [&](Chunk chunk, std::size_t slot) {
        explained[slot].clear();
        for (const Row& row : chunk.of(contents.rows))
            std::ranges::move(pageRowsOf(contents.project, row, memberBudget), std::back_inserter(explained[slot]));
    };
    const auto encodeChunk = [&](Chunk, std::size_t slot) {
        text.clear();
        for (const PageRow& row : explained[slot])
            encoder.encode(row, text);
        stream.write(text);
    };
    stream.process({contents.rows.size(), 4, Pass::Progress::Advances}, explainChunk, encodeChunk);
    stream.write("]");
    encoder.writeTables(stream);
    writeFindings(contents, stream);
    stream.write("}");
}

} // namespace propscope::report
