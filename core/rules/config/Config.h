#pragma once

#include "core/link/Overlay.h"
#include "core/model/Subject.h"
#include "core/rules/Trace.h"

namespace propscope {

/// A subject as an .ini file sees it: one property of a class, and the struct members that lead into its value.
struct ConfigTarget {
    const Type* object = nullptr;
    const Property* property = nullptr;
    std::span<const Property* const> members;
};

/// Points into the subject.
ConfigTarget configTargetOf(const Subject& subject);

/// Is the value loaded from an .ini file?
Verdict judgeConfig(const Overlay& overlay, const Subject& subject, const Trace& trace);
Explanation explainConfig(const Overlay& overlay, const Subject& subject);

/// UnrealHeaderTool rejects Config on these.
bool isObjectPointerForConfig(const Property& property);

} // namespace propscope
