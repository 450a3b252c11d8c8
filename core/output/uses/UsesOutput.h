#pragma once

#include "core/base/JsonWriter.h"
#include "core/uses/UseIndex.h"

#include <functional>

namespace propscope {

/// Takes output piece by piece, since all the uses of a project can be hundreds of megabytes.
using TextSink = std::function<void(Text)>;

void writeUsesAsJson(const UseIndex& index, const UseList& uses, const TextSink& sink);
void writeUsesAsCsv(const UseList& uses, const TextSink& sink);
/// By kind, then by file. `namesMembers` is for a list that is about more than one member.
void writeUsesAsText(const UseIndex& index, const UseList& uses, bool namesMembers, const TextSink& sink);

/// The fields of one entry of "uses".
void writeUseFields(JsonWriter& json, const LinkedUse& use);
/// "complete", and "unread" where it is not.
void writeCompleteness(JsonWriter& json, const UseIndex& index);
void writeValueAsJson(JsonWriter& json, const Value& value);

} // namespace propscope
