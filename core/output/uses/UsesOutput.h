#pragma once

#include "core/base/JsonWriter.h"
#include "core/uses/values/ValueChain.h"

#include <functional>

namespace propscope {

/// Takes output piece by piece, since all the uses of a project can be hundreds of megabytes.
using TextSink = std::function<void(Text)>;

/// `chain` is null unless the uses are one property's.
void writeUsesAsJson(const UseIndex& index, const UseList& uses, const ValueChain* chain, const TextSink& sink);
void writeUsesAsCsv(const UseList& uses, const TextSink& sink);
/// By kind, then by file. `namesMembers` is for a list that is about more than one member.
void writeUsesAsText(const UseIndex& index, const UseList& uses, bool namesMembers, const TextSink& sink);

/// The fields of one entry of "uses".
void writeUseFields(JsonWriter& json, const LinkedUse& use);
/// Opens the document, with its format and whether it is complete.
void beginUsesJson(JsonWriter& json, const UseIndex& index);
inline constexpr Text kUsesCsvColumns = "kind,file,line,place,member,subject,value";
/// These two have no line end.
std::string useAsCsv(const LinkedUse& use);
std::string lineOfUse(const Project& project, const LinkedUse& use, bool namesMember);
void writeValueAsJson(JsonWriter& json, const Value& value);

} // namespace propscope
