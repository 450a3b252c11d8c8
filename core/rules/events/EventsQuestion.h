#pragma once

#include "core/rules/events/Events.h"

namespace propscope {

inline constexpr QuestionInfo kEventsQuestion = {
    .question = Question::Events,
    .id = "events",
    .abbreviation = "Evt",
    .label = Phrase("question", "Bind events"),
    .title = Phrase("question", "Blueprint events"),
    .description = Phrase("question", "Does a Blueprint offer Events (+) buttons for it?"),
    .yes = Phrase("answer", "Offers Blueprint events"),
    .no = Phrase("answer", "No Blueprint events"),
    .columnSets = ColumnSet::Editor,
    .searchWords = {"bindable", "events"},
    .change = {Phrase("verdict-lost", "%1 no longer offers Blueprint events"),
               Phrase("verdict-gained", "%1 now offers Blueprint events"),
               Phrase("verdict-unknown", "It is no longer known whether %1 offers Blueprint events")},
    .noIsOrdinary = true};

inline constexpr QuestionGroup kEventsGroup = groupOfOne<kEventsQuestion, judgeEvents, explainEvents>();

} // namespace propscope
