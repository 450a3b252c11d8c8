#include "core/base/JsonWriter.h"
#include "core/base/QtText.h"
#include "core/checks/Checks.h"
#include "core/edits/Lines.h"
#include "core/output/checks/CheckOutput.h"
#include "core/output/checks/SarifPlaces.h"
#include "core/workspace/editing/FixPlacer.h"
#include "core/workspace/settings/Baseline.h"

#include <QCryptographicHash>

namespace propscope::checks {
namespace {

constexpr Text kSarifSchema =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

/// Every check, then the reading diagnostics that occur.
std::vector<CheckInfo> rulesFor(std::span<const Problem> problems)
{
    std::vector<CheckInfo> rules = allChecks();
    for (const Problem& problem : problems) {
        if (std::ranges::find(rules, Text(problem.id), &CheckInfo::id) == rules.end())
            rules.push_back(
                {problem.id, problem.severity, Phrase("reading-problem", "Found while reading the project")});
    }
    return rules;
}

Phrase meaningOf(Severity severity)
{
    return severity == Severity::Error ? Phrase("sarif-severity", "The build fails, or a file could not be read.")
           : severity == Severity::Warning
               ? Phrase("sarif-severity", "It may build, but does not do what it appears to.")
               : Phrase("sarif-severity", "It is worth a look, and never fails a run.");
}

Message helpFor(const CheckInfo& rule)
{
    return {Phrase("sarif-help",
                   "%1. Each finding says what to change; docs/checks.md in the manual lists the checks. To "
                   "accept one in source, put `// propscope: ignore(%2)` above its line. To turn them all "
                   "off, set \"%2\" to \"off\" under \"severities\" in .propscope.json."),
            rule.title, rule.id};
}

void writeTool(JsonWriter& json, std::span<const CheckInfo> rules)
{
    json.key("tool").beginObject().key("driver").beginObject();
    json.field("name", "Propscope").field("version", PROPSCOPE_VERSION).key("rules").beginArray();
    for (const CheckInfo& rule : rules) {
        json.beginObject().field("id", rule.id);
        json.key("shortDescription").beginObject().field("text", rule.title.english()).endObject();
        json.key("fullDescription").beginObject();
        json.field("text", concat(rule.title.english(), ". ", meaningOf(rule.severity).english())).endObject();
        json.key("help").beginObject().field("text", helpFor(rule).english()).endObject();
        json.key("defaultConfiguration").beginObject().field("level", severityId(rule.severity)).endObject();
        json.endObject();
    }
    json.endArray().endObject().endObject();
}

/// Columns count UTF-16 code units from 1.
void writePosition(JsonWriter& json, Text end, const EditableFile& file, std::size_t at)
{
    json.field(concat(end, "Line"), file.lines.lineAt(at).number);
    json.field(concat(end, "Column"), toQString(Span::between(lineStart(file.text, at), at).in(file.text)).size() + 1);
}

void writeArtifactChange(JsonWriter& json, const PlacedEdits& edits, SarifPlaces& places)
{
    places.writeArtifact(json.beginObject(), edits.file->path);
    json.key("replacements").beginArray();
    for (const Replacement& replacement : edits.replacements) {
        json.beginObject().key("deletedRegion").beginObject();
        writePosition(json, "start", *edits.file, replacement.span.begin);
        writePosition(json, "end", *edits.file, replacement.span.end);
        json.endObject().key("insertedContent").beginObject().field("text", replacement.text).endObject().endObject();
    }
    json.endArray().endObject();
}

/// Escapes square brackets, which would make a link.
void writeSarifMessage(JsonWriter& json, Text name, const Message& message)
{
    const QString text = toQString(message.english()).replace('[', "\\[").replace(']', "\\]");
    json.key(name).beginObject().field("text", text.toStdString()).endObject();
}

void writeRelatedLocations(JsonWriter& json, const Problem& problem, SarifPlaces& places)
{
    if (problem.related.empty())
        return;
    json.key("relatedLocations").beginArray();
    std::size_t id = 0;
    for (const auto& [location, message] : problem.related) {
        if (!location.file)
            continue;
        places.write(json.beginObject().field("id", id++), location);
        writeSarifMessage(json, "message", message);
        json.endObject();
    }
    json.endArray();
}

void writeSarifFixes(JsonWriter& json, const Problem& problem, FixPlacer& placer, SarifPlaces& places)
{
    const Placement placement = problem.fix ? placer.place(*problem.fix).value_or(Placement()) : Placement();
    if (placement.empty())
        return;
    writeSarifMessage(json.key("fixes").beginArray().beginObject(), "description", problem.fix->message);
    json.key("artifactChanges").beginArray();
    for (const PlacedEdits& edits : placement)
        writeArtifactChange(json, edits, places);
    json.endArray().endObject().endArray();
}

void writeSarifLocation(JsonWriter& json, const Problem& problem, SarifPlaces& places)
{
    places.write(json.key("locations").beginArray().beginObject(), problem);
    if (!problem.subject.empty())
        json.key("logicalLocations")
            .beginArray()
            .beginObject()
            .field("fullyQualifiedName", problem.subject)
            .endObject()
            .endArray();
    json.endObject().endArray();
}

QByteArray hashOf(const Fingerprint& finding, std::size_t occurrence)
{
    const std::string text =
        concat(finding.file, "\n", finding.id, "\n", finding.subject, "\n", std::to_string(occurrence));
    return QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha256).toHex();
}

std::string sarifLog(std::span<const CheckInfo> rules, const std::function<void(JsonWriter&)>& writeResults)
{
    std::string text;
    JsonWriter json(text, JsonWriter::Layout::Indented);
    json.beginObject().field("$schema", kSarifSchema).field("version", "2.1.0").key("runs").beginArray().beginObject();
    writeTool(json, rules);
    writeResults(json.field("columnKind", "utf16CodeUnits").key("results").beginArray());
    json.endArray().endObject().endArray().endObject();
    return text;
}

} // namespace

std::string problemsAsSarif(const Project& project, std::span<const Problem> problems, const SourceLoader& load)
{
    const std::vector<CheckInfo> rules = rulesFor(problems);
    std::map<Fingerprint, std::size_t> occurrences;
    SarifPlaces places(project, load);
    FixPlacer placer(project);
    return sarifLog(rules, [&](JsonWriter& json) {
        for (const Problem& problem : problems) {
            json.beginObject().field("ruleId", problem.id);
            json.field("ruleIndex", std::ranges::find(rules, Text(problem.id), &CheckInfo::id) - rules.begin());
            json.field("level", severityId(problem.severity));
            writeSarifMessage(json, "message", problem.message);
            writeSarifLocation(json, problem, places);
            writeRelatedLocations(json, problem, places);
            writeSarifFixes(json, problem, placer, places);
            const Fingerprint finding = Fingerprint::of(problem);
            json.key("partialFingerprints").beginObject();
            json.field("propscope/v1", viewOf(hashOf(finding, occurrences[finding]++))).endObject().endObject();
        }
    });
}

std::string checkListAsSarif()
{
    return sarifLog(allChecks(), [](JsonWriter&) {});
}

} // namespace propscope::checks
