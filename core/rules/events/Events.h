#pragma once

#include "core/link/Overlay.h"
#include "core/model/Subject.h"
#include "core/rules/Trace.h"

namespace propscope {

/// For a variable: does a Blueprint of the subject's class show Events (+) buttons for it?
/// For a delegate: does it get such a button, on a variable that refers to its class?
Verdict judgeEvents(const Overlay& overlay, const Subject& subject, const Trace& trace);
Explanation explainEvents(const Overlay& overlay, const Subject& subject);

bool isMulticastDelegate(const Property& property);
/// A variable that the UMG Designer fills: BindWidget, or a named widget of a Widget Blueprint.
bool isDesignerWidget(const Subject& subject);

} // namespace propscope
