#pragma once

#include "core/rules/survival/Survival.h"

/// The two operations that go through no ordinary archive: a construction rerun and a Blueprint recompile.
namespace propscope {

inline constexpr Questions kRebuildingOperations{Question::Rerun, Question::Recompile};

/// `obstacle`, if given, gets a word or two for what stops the value.
Verdict judgeRebuilding(const Overlay& overlay, const Subject& subject, Question operation, const Trace& trace = {},
                        Message* obstacle = nullptr);
Explanation explainRebuilding(const Overlay& overlay, const Subject& subject, Question operation);

/// It is taken to be, or is reached as, a component from a Blueprint's Components panel.
bool isRebuiltComponent(const Subject& subject);

} // namespace propscope
