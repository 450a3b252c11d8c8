#include "core/output/JsonFields.h"
#include "core/output/explain/Explain.h"
#include "core/output/explain/ExplainedSelection.h"
#include "core/output/json/DeclarationJson.h"

namespace propscope {
namespace report {
namespace {

void writeLocation(JsonWriter& json, Location location)
{
    if (location.file)
        json.field("file", location.file->path).field("line", location.line.number);
}

void writeSteps(JsonWriter& json, Text name, const std::vector<Step>& steps)
{
    json.key(name).beginArray();
    for (const Step& step : steps) {
        json.beginObject().field("id", step.message.id()).field("text", step.message.english());
        json.field("outcome", outcomeId(step.outcome)).field("evidence", evidenceId(step.evidence));
        writeLocation(json, step.location);
        json.optionalField("code", step.code).endObject();
    }
    json.endArray();
}

void writeFixes(JsonWriter& json, const std::vector<Fix>& fixes)
{
    json.key("fixes").beginArray();
    for (const Fix& fix : fixes) {
        json.beginObject().field("id", fix.message.id()).field("text", fix.message.english());
        json.field("verdict", verdictId(fix.promised)).field("diff", fix.diff).optionalField("code", fix.code);
        json.endObject();
    }
    json.endArray();
}

void writeSections(JsonWriter& json, const std::vector<Section>& sections, bool preconditions)
{
    for (const Section& section : sections) {
        if (section.isPrecondition != preconditions)
            continue;
        json.key(section.title.id()).beginObject().field("title", section.title.english());
        if (section.verdict)
            json.field("verdict", verdictId(*section.verdict));
        if (section.isTimeline)
            json.field("timeline", true);
        writeSteps(json, "steps", section.steps);
        json.endObject();
    }
}

void writeExplanation(JsonWriter& json, const Explanation& explanation)
{
    json.beginObject()
        .field("verdict", verdictId(explanation.verdict))
        .field("headline", explanation.headline.english());
    for (const Detail& detail : explanation.details) {
        if (detail.isList)
            writeTexts(json, detail.title.id(), detail.values);
        else
            json.field(detail.title.id(), joined(detail.values, ""));
    }
    writeSections(json, explanation.sections, true);
    writeSteps(json, "steps", explanation.steps);
    writeFixes(json, explanation.fixes);
    writeSections(json.key("sections").beginObject(), explanation.sections, false);
    json.endObject();
    writeSteps(json, "notes", explanation.notes);
    if (const std::optional<Journey>& journey = explanation.journey) {
        json.key("journey").beginObject().field("original", journey->original.english());
        json.optionalField("obstacle", journey->obstacle.english()).field("result", journey->result.english());
        json.endObject();
    }
    json.endObject();
}

void writeFlagReasons(JsonWriter& json, const std::vector<FlagReason>& reasons)
{
    constexpr Text stateIds[] = {"set", "addedAtStartUp", "unknown"};
    json.key("flagReasons").beginArray();
    for (const FlagReason& reason : reasons) {
        json.beginObject().field("flag", flagName(reason.flag));
        json.field("standing", stateIds[std::to_underlying(reason.state)]).field("text", reason.reason.english());
        writeLocation(json, reason.location);
        json.endObject();
    }
    json.endArray();
}

void writeIdentity(JsonWriter& json, const Property& property)
{
    json.field("name", property.name()).field("type", property.typeName).field("declaredIn", property.owner->name());
    json.field("reflected", property.reflected).field("flags", toHex(property.flags));
}

void writeJudgedSubjects(JsonWriter& json, Text name, const std::vector<JudgedSubject>& members)
{
    json.key(name).beginArray();
    for (const auto& [subject, verdicts] : members) {
        writeIdentity(json.beginObject().field("subject", subject.name()), subject.leaf());
        writeLocation(json, subject.leaf().location());
        writeVerdictFields(json, verdicts);
        json.endObject();
    }
    json.endArray();
}

void writeMirrorNode(JsonWriter& json, const MirrorNode& node)
{
    json.beginObject().field("name", node.name).field("kind", mirrorKindId(node.kind));
    json.optionalField("reachedBy", node.reachedBy.english());
    writeLocation(json, node.location);
    json.key("children").beginArray();
    for (const MirrorNode& child : node.children)
        writeMirrorNode(json, child);
    json.endArray().endObject();
}

void writeMirrors(JsonWriter& json, const MirrorReport& mirrors)
{
    writeTexts(json, "mirrors", mirrors.emitted, &Type::name);
    json.key("mirrorDetails").beginObject().field("headline", mirrors.headline.english());
    json.field("kind", mirrorKindId(mirrors.tree.kind)).field("complete", mirrors.complete);
    writeSteps(json, "steps", mirrors.steps);
    writeMirrorNode(json.key("tree"), mirrors.tree);
    json.field("code", mirrors.text).endObject();
}

void writeExplainedProperty(JsonWriter& json, const ExplainedSelection& explained, const Property& property)
{
    writeIdentity(json.field("kind", "property"), property);
    writeAnswers(json, [&](Question question) { writeExplanation(json, explained.explanationOf(question)); });
    writeFlagReasons(json, explained.flags);
    writeJudgedSubjects(json, "members", explained.members);
}

void writeExplainedType(JsonWriter& json, const ExplainedSelection& explained, const Type& type)
{
    json.field("kind", typeKindId(type.kind())).field("name", type.name()).field("parent", type.parentName());
    writeJudgedSubjects(json, "properties", explained.members);
    if (type.kind() == TypeKind::Enum)
        writeTexts(json, "enumerators", type.decl->enumerators);
}

} // namespace
} // namespace report

std::string explainAsJson(const Project& project, const Selection& selection)
{
    const report::ExplainedSelection explained(project, selection);
    std::string text;
    JsonWriter json(text, JsonWriter::Layout::Indented);
    json.beginObject().field("subject", explained.name).field("engineVersion", project.version().toString());
    report::writeLocation(json, explained.location);
    if (selection.property)
        report::writeExplainedProperty(json, explained, selection.property->leaf());
    else if (selection.function)
        json.field("kind", "function").field("signature", report::signatureOf(*selection.function));
    else
        report::writeExplainedType(json, explained, *selection.type);
    if (explained.mirrors)
        report::writeMirrors(json, *explained.mirrors);
    json.endObject();
    return text;
}

} // namespace propscope
