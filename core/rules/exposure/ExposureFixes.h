#pragma once

#include "core/link/Overlay.h"
#include "core/model/Subject.h"
#include "core/rules/Explanation.h"

namespace propscope {

void offerDetailsFix(const Overlay& overlay, const Subject& subject, Question question, Explanation& explanation);
void offerGraphFixes(const Overlay& overlay, const Subject& subject, Question question, Explanation& explanation);

} // namespace propscope
