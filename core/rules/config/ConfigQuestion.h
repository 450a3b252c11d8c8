#pragma once

#include "core/rules/config/Config.h"

namespace propscope {

inline constexpr QuestionInfo kConfigQuestion = {
    .question = Question::Config,
    .id = "config",
    .abbreviation = "Ini",
    .label = Phrase("question", "Read from .ini"),
    .title = Phrase("question", "Config"),
    .description = Phrase("question", "Is its value loaded from an .ini file?"),
    .yes = Phrase("answer", "Read from an .ini"),
    .no = Phrase("answer", "Not read from an .ini"),
    .columnSets = {ColumnSet::Overview, ColumnSet::Editor},
    .searchWords = {"fromIni", "ini"},
    .change = {Phrase("verdict-lost", "%1 is no longer loaded from an .ini file"),
               Phrase("verdict-gained", "%1 is now loaded from an .ini file"),
               Phrase("verdict-unknown", "It is no longer known whether %1 is loaded from an .ini file")},
    .noIsOrdinary = true};

inline constexpr QuestionGroup kConfigGroup = groupOfOne<kConfigQuestion, judgeConfig, explainConfig>();

} // namespace propscope
