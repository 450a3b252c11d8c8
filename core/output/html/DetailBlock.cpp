#include "core/output/html/DetailBlock.h"

#include "core/output/explain/ExplainedSelection.h"
#include "core/output/html/SharedTables.h"
#include "core/rules/Rules.h"
#include "core/rules/Trace.h"
#include "core/rules/config/Secrets.h"
#include "core/uses/UseWording.h"
#include "core/uses/values/DefaultValue.h"
#include "core/uses/values/ValueText.h"

#include <QByteArray>

namespace propscope::report {
namespace {

constexpr std::size_t kMostUsesListed = 200;

/// Reuses the memory of `answer`.
const Explanation& decidingSteps(const Overlay& overlay, const PageRow& row, const QuestionInfo& info,
                                 Explanation& answer)
{
    answer.steps.clear();
    const QuestionGroup& group = groupOf(info.question);
    if (group.trace)
        group.trace(overlay, row.subject, info.question, Trace(answer.steps));
    else
        answer.steps = group.explain(overlay, row.subject, info.question).steps;
    // With the place of its type, a step could not be shared between types.
    const Location object = row.subject.object->location();
    for (Step& step : answer.steps) {
        if (step.location.file == object.file && step.location.line == object.line)
            step.location = {};
    }
    return answer;
}

Explanation mirrorsAnswer(const Overlay& overlay, const Type& held)
{
    const MirrorReport mirrors = explainMirrors(overlay, held);
    Explanation answer{.headline = mirrors.headline, .steps = mirrors.steps};
    if (!mirrors.text.empty())
        answer.steps.push_back({.message = Phrase("mirror-text", "UnrealHeaderTool writes:"), .code = mirrors.text});
    return answer;
}

class BlockWriter {
public:
    BlockWriter() : m_emptyAnswer(numberOfAnswer({})) { m_json.beginObject().key("items").beginArray(); }

    void addRow(const Contents& contents, const PageRow& row, Explaining explaining)
    {
        const Overlay overlay(contents.project);
        const Subject& subject = row.subject;
        const Property& property = subject.leaf();
        const std::string path = subject.pathName();
        m_ownNames = {property.name(), path, subject.object->name(), property.owner->name(), property.typeName};
        m_home = property.location();

        std::string numbers;
        JsonWriter list(numbers);
        list.beginArray();
        const bool isSecret = isSetToSecret(contents.project, subject);
        const auto inFull =
            explaining == Explaining::InFull ? explainAll(overlay, subject) : std::vector<Explanation>();
        for (std::size_t index = 0; index < allQuestions().size(); ++index) {
            const QuestionInfo& info = allQuestions()[index];
            if (isSecret && info.question == Question::Config)
                list.value(numberOfAnswer(explainSecretConfig(overlay, subject)));
            else if (!inFull.empty())
                list.value(numberOfAnswer(inFull[index]));
            else if (row.verdicts[info.question] == Verdict::Yes && !info.noIsOrdinary)
                list.value(m_emptyAnswer);
            else
                list.value(numberOfAnswer(decidingSteps(overlay, row, info, m_steps)));
        }
        list.endArray();
        m_json.beginObject().field("answers", m_answerLists.numberOf(numbers));
        if (explaining == Explaining::InFull) {
            writeText(m_json, "comment", property.decl->comment);
            writeText(m_json, "source", property.decl->markup.excerpt);
            if (!isSecret)
                writeDefault(defaultValueOf(contents.project, subject));
            writeFlagReasons(explainFlags(overlay, property));
            if (const Type* held = structOf(property); held && !row.holder && held->traits.has(TypeTrait::NoExport))
                m_json.field("mirrors", numberOfAnswer(mirrorsAnswer(overlay, *held)));
        }
        if (contents.options.uses)
            writeUses(contents.project, contents.options.uses->of(subject));
        m_json.endObject();
    }

    void addFinding(const Problem& finding)
    {
        m_json.beginObject();
        writeList(m_json, "related", finding.related, [this](const RelatedPlace& related) {
            writeStep(m_json, {.message = related.message, .location = related.location});
        });
        if (finding.fix)
            writeFix(m_json.key("fix"), *finding.fix);
        m_json.endObject();
    }

    std::string finish()
    {
        m_json.endArray();
        for (const auto& [name, list] : {std::pair("answers", &m_answers), std::pair("answerLists", &m_answerLists)})
            m_json.key(name).raw(concat("[", joined(list->entries(), ","), "]"));
        m_tables.writeFields(m_json);
        m_json.endObject();
        // Qt puts four bytes of length before the zlib stream.
        constexpr int quickLevel = 4;
        return qCompress(QByteArray::fromRawData(m_text.data(), std::ssize(m_text)), quickLevel)
            .sliced(4)
            .toBase64()
            .toStdString();
    }

private:
    static void writeList(JsonWriter& json, Text name, const auto& items, const auto& writeItem)
    {
        if (items.empty())
            return;
        json.key(name).beginArray();
        std::ranges::for_each(items, writeItem);
        json.endArray();
    }

    void writeText(JsonWriter& json, Text name, Text content)
    {
        if (!content.empty())
            json.field(name, m_tables.text(content));
    }

    void writeMessage(JsonWriter& json, Text name, const Message& message)
    {
        if (!message.empty())
            m_tables.writeMessage(json.key(name), message, m_ownNames);
    }

    /// The property's own declaration is not repeated. Its macro usually stands on the line above.
    void writePlace(JsonWriter& json, Location where)
    {
        const bool atHome =
            where.file == m_home.file && (where.line == m_home.line || where.line.number + 1 == m_home.line.number);
        if (where.file && !atHome)
            json.key("place").beginArray().value(m_tables.text(where.file->path)).value(where.line.number).endArray();
    }

    void writeStep(JsonWriter& json, const Step& step)
    {
        json.beginObject().field("outcome", outcomeId(step.outcome));
        writeMessage(json, "text", step.message);
        if (step.evidence != Evidence::Source)
            writeMessage(json, "evidence", evidenceTitle(step.evidence));
        writePlace(json, step.location);
        writeText(json, "code", step.code);
        json.endObject();
    }

    void writeSteps(JsonWriter& json, Text name, const std::vector<Step>& steps)
    {
        writeList(json, name, steps, [&](const Step& step) { writeStep(json, step); });
    }

    void writeFix(JsonWriter& json, const Fix& fix)
    {
        writeMessage(json.beginObject(), "text", fix.message);
        writeList(json, "edits", fix.textEdits, [&](const TextEdit& edit) {
            std::ptrdiff_t growth = 0;
            json.beginObject()
                .key("place")
                .beginArray()
                .value(m_tables.text(edit.path))
                .value(edit.line.number)
                .endArray();
            json.field("diff", m_tables.text(edit.preview(growth)))
                .field("code", m_tables.text(edit.code()))
                .endObject();
        });
        json.endObject();
    }

    void writeSection(JsonWriter& json, const Section& section)
    {
        writeMessage(json.beginObject(), "title", section.title);
        json.optionalField("verdict", section.verdict ? verdictId(*section.verdict) : Text());
        writeSteps(json, section.isTimeline ? "moments" : "steps", section.steps);
        json.endObject();
    }

    void writeExplanation(JsonWriter& json, const Explanation& explanation)
    {
        writeMessage(json.beginObject(), "headline", explanation.headline);
        if (explanation.journey && explanation.verdict == Verdict::No)
            writeMessage(json, "result", explanation.journey->result);
        writeList(json, "details", explanation.details, [&](const Detail& detail) {
            writeMessage(json.beginObject(), "title", detail.title);
            json.field("value", m_tables.text(joined(detail.values, ", ")));
            writePlace(json, detail.location);
            json.endObject();
        });
        writeSteps(json, "steps", explanation.steps);
        writeList(json, "fixes", explanation.fixes, [&](const Fix& fix) { writeFix(json, fix); });
        writeList(json, "sections", explanation.sections, [&](const Section& section) { writeSection(json, section); });
        writeSteps(json, "notes", explanation.notes);
        json.endObject();
    }

    std::size_t numberOfAnswer(const Explanation& explanation)
    {
        m_answer.clear();
        JsonWriter json(m_answer);
        writeExplanation(json, explanation);
        return m_answers.numberOf(m_answer);
    }

    void writeFlagReasons(const std::vector<FlagReason>& reasons)
    {
        writeList(m_json, "flags", reasons, [this](const FlagReason& reason) {
            m_json.beginObject().field("name", flagName(reason.flag)).key("step");
            writeStep(m_json, {outcomeOf(reason.state), reason.reason, Evidence::Source, reason.location});
            m_json.endObject();
        });
    }

    void writeDefault(const DefaultValue& value)
    {
        writeList(m_json, "values", value.steps, [this](const ValueStep& step) {
            writeMessage(m_json.beginObject(), "where", step.source());
            writeMessage(m_json, "value", step.shownText());
            writePlace(m_json, step.location);
            m_json.endObject();
        });
        writeMessage(m_json, "valueDoubt", value.doubt);
    }

    void writeUses(const Project& project, UseList uses)
    {
        uses.resize(std::min(uses.size(), kMostUsesListed));
        writeList(m_json, "uses", uses, [&](const LinkedUse* use) {
            writeMessage(m_json.beginObject(), "kind", useKindTitle((*use)->kind));
            writeMessage(m_json, "where", placeOfUse(*use));
            writeMessage(m_json, "remark", remarkOnUse(*use));
            if (use->value && (use->path.empty() || !holdsSecret(*use->path.front())))
                writeMessage(m_json, "value", Message::verbatim(shownValue(project, use->property(), *use->value)));
            m_json.key("place")
                .beginArray()
                .value(m_tables.text(use->file->path))
                .value((*use)->line.number)
                .endArray();
            m_json.endObject();
        });
    }

    std::string m_text;
    JsonWriter m_json{m_text};
    SharedTables m_tables;
    NumberedList m_answers;
    NumberedList m_answerLists;
    /// Of the row that is being written.
    std::array<Text, 5> m_ownNames;
    Location m_home;
    /// Kept for their memory.
    std::string m_answer;
    Explanation m_steps;
    /// That of a yes which needs no opting in, and so has nothing to explain.
    std::size_t m_emptyAnswer;
};

} // namespace

std::string detailBlockOf(const Contents& contents, std::span<const PageRow> rows, Explaining explaining)
{
    BlockWriter block;
    for (const PageRow& row : rows)
        block.addRow(contents, row, explaining);
    return block.finish();
}

std::string detailBlockOf(std::span<const Problem* const> findings)
{
    BlockWriter block;
    for (const Problem* finding : findings)
        block.addFinding(*finding);
    return block.finish();
}

} // namespace propscope::report
