#include "core/checks/Checks.h"
#include "core/output/JsonFields.h"
#include "core/output/checks/CheckOutput.h"
#include "core/workspace/editing/FixPlacer.h"

namespace propscope::checks {
namespace {

void writeRelatedPlaces(JsonWriter& json, const Problem& problem)
{
    if (problem.related.empty())
        return;
    json.key("related").beginArray();
    for (const auto& [location, message] : problem.related) {
        json.beginObject().field("file", location.file ? Text(location.file->path) : Text());
        json.field("line", location.line.number).field("message", message.english()).endObject();
    }
    json.endArray();
}

} // namespace

std::string problemsAsJson(const Project& project, std::span<const Problem> problems)
{
    std::string text;
    JsonWriter json(text, JsonWriter::Layout::Indented);
    json.beginObject().field("format", "propscope-check").field("version", 1);
    json.field("engineVersion", project.version().toString()).key("diagnostics").beginArray();
    FixPlacer placer(project);
    for (const Problem& problem : problems) {
        writeProblemFields(json.beginObject(), problem);
        writeRelatedPlaces(json, problem);
        if (const Fix* fix = problem.fix.get()) {
            json.key("fixes").beginArray().beginObject().field("text", fix->message.english());
            json.field("diff", placer.diffOrPreview(*fix)).field("code", fix->code).endObject().endArray();
        }
        json.endObject();
    }
    json.endArray().endObject();
    return text;
}

std::string checkListAsJson()
{
    std::string text;
    JsonWriter json(text, JsonWriter::Layout::Indented);
    json.beginObject().key("checks").beginArray();
    for (const CheckInfo& check : allChecks()) {
        json.beginObject().field("id", check.id).field("severity", severityId(check.severity));
        json.field("title", check.title.english()).endObject();
    }
    json.endArray().endObject();
    return text;
}

} // namespace propscope::checks
