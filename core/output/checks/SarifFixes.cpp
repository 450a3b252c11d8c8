#include "core/output/checks/SarifFixes.h"

#include "core/base/QtText.h"
#include "core/edits/Lines.h"

namespace propscope::checks {
namespace {

/// Columns count UTF-16 code units from 1.
void writePosition(JsonWriter& json, Text end, Text text, std::size_t at)
{
    const Text before = text.substr(0, at);
    json.field(concat(end, "Line"), std::ranges::count(before, '\n') + 1);
    json.field(concat(end, "Column"), toQString(before.substr(lineStart(text, at))).size() + 1);
}

void writeArtifactChange(JsonWriter& json, const PlacedEdits& edits, SarifPlaces& places)
{
    places.writeArtifact(json.beginObject(), edits.file->path);
    json.key("replacements").beginArray();
    for (const Replacement& replacement : edits.replacements) {
        json.beginObject().key("deletedRegion").beginObject();
        writePosition(json, "start", edits.file->text, replacement.span.begin);
        writePosition(json, "end", edits.file->text, replacement.span.end);
        json.endObject().key("insertedContent").beginObject().field("text", replacement.text).endObject().endObject();
    }
    json.endArray().endObject();
}

} // namespace

std::string withoutLinks(Text message)
{
    std::string text;
    for (const char c : message) {
        if (c == '[' || c == ']')
            text += '\\';
        text += c;
    }
    return text;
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
        json.key("message").beginObject().field("text", withoutLinks(message.english())).endObject().endObject();
    }
    json.endArray();
}

void writeSarifFixes(JsonWriter& json, const Problem& problem, FixPlacer& placer, SarifPlaces& places)
{
    const Placement placement = problem.fix ? placer.place(*problem.fix).value_or(Placement()) : Placement();
    if (placement.empty())
        return;
    json.key("fixes").beginArray().beginObject();
    json.key("description").beginObject().field("text", withoutLinks(problem.fix->message.english())).endObject();
    json.key("artifactChanges").beginArray();
    for (const PlacedEdits& edits : placement)
        writeArtifactChange(json, edits, places);
    json.endArray().endObject().endArray();
}

} // namespace propscope::checks
