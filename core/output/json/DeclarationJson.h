#pragma once

#include "core/base/JsonWriter.h"
#include "core/model/Project.h"
#include "core/rules/Question.h"

/// The report's form of the declarations, which core/readers/savedreport reads back. Empty fields are left out.
namespace propscope::report {

// These three write fields into an object that the caller has opened.

/// All of a type but its data members.
void writeTypeFields(JsonWriter& json, const Type& type);
/// Without verdicts for the types of an installed engine, which are only carried along.
void writePropertyFields(JsonWriter& json, const Property& property, const Verdicts* verdicts);
void writeVerdictFields(JsonWriter& json, const Verdicts& verdicts);

/// Gives each question its key, within its group's object, and has `writeValue` write what follows.
void writeAnswers(JsonWriter& json, const std::invocable<Question> auto& writeValue)
{
    for (const QuestionGroup& group : questionGroups()) {
        if (!group.key.empty())
            json.key(group.key).beginObject();
        for (const QuestionInfo& info : group.questions) {
            json.key(info.id);
            writeValue(info.question);
        }
        if (!group.key.empty())
            json.endObject();
    }
}

void writeFile(JsonWriter& json, const SourceFile& file);

} // namespace propscope::report
