#include "core/checks/Checks.h"
#include "core/output/ProblemJson.h"
#include "core/output/checks/CheckOutput.h"

namespace propscope::checks {

std::string problemsAsJson(const Project& project, std::span<const Problem> problems)
{
    std::string text;
    JsonWriter json(text, JsonWriter::Layout::Indented);
    json.beginObject().field("format", "propscope-check").field("version", 1);
    json.field("engineVersion", project.version().toString()).key("diagnostics").beginArray();
    for (const Problem& problem : problems)
        writeProblem(json, problem);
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
