#include "core/output/JsonFields.h"

namespace propscope {

void writeProblemFields(JsonWriter& json, const Problem& problem)
{
    json.field("id", problem.id).field("severity", severityId(problem.severity));
    json.field("file", problem.location.file ? Text(problem.location.file->path) : Text());
    json.field("line", problem.location.line.number);
    json.field("message", problem.message.english()).optionalField("subject", problem.subject);
}

} // namespace propscope
