#pragma once

#include "core/rules/sequencer/Sequencer.h"

namespace propscope {

inline constexpr QuestionInfo kSequencerQuestion = {
    .question = Question::Sequencer,
    .id = "sequencer",
    .abbreviation = "Seq",
    .label = Phrase("question", "Animate"),
    .title = Phrase("question", "Sequencer"),
    .description = Phrase("question", "Can Sequencer animate it?"),
    .yes = Phrase("answer", "Animatable"),
    .no = Phrase("answer", "Not animatable"),
    .columnSets = {ColumnSet::Overview, ColumnSet::Editor},
    .searchWords = {"animatable", "sequencer"},
    .change = {Phrase("verdict-lost", "%1 is no longer animatable"), Phrase("verdict-gained", "%1 is now animatable"),
               Phrase("verdict-unknown", "It is no longer known whether %1 is animatable")},
    .noIsOrdinary = true,
    .partlyIfMemberIs = Verdict::Yes};

inline constexpr QuestionGroup kSequencerGroup = groupOfOne<kSequencerQuestion, judgeSequencer, explainSequencer>();

} // namespace propscope
