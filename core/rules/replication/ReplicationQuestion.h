#pragma once

#include "core/rules/replication/Replication.h"

namespace propscope {

inline constexpr QuestionInfo kReplicationQuestion = {
    .question = Question::Replication,
    .id = "replication",
    .abbreviation = "Net",
    .label = Phrase("question", "Replicate"),
    .title = Phrase("question", "Replication"),
    .description = Phrase("question", "Does the server's value reach clients?"),
    .yes = Phrase("answer", "Reaches clients"),
    .no = Phrase("answer", "Does not reach clients"),
    .columnSets = {ColumnSet::Overview, ColumnSet::Network},
    .searchWords = {"replicates", "replication"},
    .change = {Phrase("verdict-lost", "%1 no longer reaches clients"),
               Phrase("verdict-gained", "%1 now reaches clients"),
               Phrase("verdict-unknown", "It is no longer known whether %1 reaches clients")},
    .noIsOrdinary = true,
    .partlyIfMemberIs = Verdict::No};

inline constexpr QuestionGroup kReplicationGroup =
    groupOfOne<kReplicationQuestion, judgeReplication, explainReplication>();

} // namespace propscope
