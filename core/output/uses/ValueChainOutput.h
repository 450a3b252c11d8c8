#pragma once

#include "core/base/JsonWriter.h"
#include "core/uses/values/ValueChain.h"

namespace propscope {

std::string valueChainAsText(const ValueChain& chain);
/// One object.
void writeValueChain(JsonWriter& json, const ValueChain& chain);

} // namespace propscope
