#pragma once

#include "core/link/Overlay.h"
#include "core/model/Subject.h"
#include "core/rules/Explanation.h"

namespace propscope {

/// The verdicts alone, at no cost for sentences. They are about the property itself, not its members.
Verdicts judge(const Overlay& overlay, const Subject& subject);
Verdict judge(const Overlay& overlay, const Subject& subject, Question question);

/// The questions on which a struct is only partly so: it is not animatable but a member is, or it survives but a
/// member does not. A pointer to a component with an animatable property is partly animatable.
Questions partlyAnswered(const Overlay& overlay, const Subject& subject, const Verdicts& verdicts);

Explanation explain(const Overlay& overlay, const Subject& subject, Question question);
/// In the order of allQuestions(), and much faster than asking for each.
std::vector<Explanation> explainAll(const Overlay& overlay, const Subject& subject);

} // namespace propscope
