#pragma once

#include "core/output/explain/ExplanationText.h"

namespace propscope::report {

/// The questions of a group share most of their reasons. This gives a line to each question, and then every distinct
/// step, fix and note once, with the questions that it is about.
void showGroup(TerminalText& out, const ExplainedSelection& explained, const QuestionGroup& group);

} // namespace propscope::report
