#include "core/rules/Question.h"

#include "core/rules/config/ConfigQuestion.h"
#include "core/rules/events/EventsQuestion.h"
#include "core/rules/exposure/ExposureQuestions.h"
#include "core/rules/replication/ReplicationQuestion.h"
#include "core/rules/sequencer/SequencerQuestion.h"
#include "core/rules/survival/SurvivalQuestions.h"

namespace propscope {
namespace {

constexpr QuestionGroup kQuestionTable[] = {
    kSequencerGroup, kReplicationGroup, kConfigGroup, kExposureGroup, kEventsGroup, kSurvivalGroup,
};

struct TablePlace {
    const QuestionGroup* group = nullptr;
    const QuestionInfo* info = nullptr;
};

constexpr auto kTablePlaces = [] {
    std::array<TablePlace, kMostQuestions> places{};
    for (const QuestionGroup& group : kQuestionTable) {
        for (const QuestionInfo& info : group.questions)
            places.at(std::to_underlying(info.question)) = {&group, &info};
    }
    return places;
}();

} // namespace

std::span<const QuestionGroup> questionGroups()
{
    return kQuestionTable;
}

std::span<const QuestionInfo> allQuestions()
{
    static const std::vector<QuestionInfo> all = [] {
        std::vector<QuestionInfo> questions;
        for (const QuestionGroup& group : kQuestionTable)
            questions.insert(questions.end(), group.questions.begin(), group.questions.end());
        return questions;
    }();
    return all;
}

const QuestionInfo& questionInfo(Question question)
{
    return *kTablePlaces[std::to_underlying(question)].info;
}

const QuestionGroup& groupOf(Question question)
{
    return *kTablePlaces[std::to_underlying(question)].group;
}

Phrase columnSetTitle(ColumnSet set)
{
    static constexpr Phrase titles[] = {Phrase("column-set", "Overview"), Phrase("column-set", "Survival"),
                                        Phrase("column-set", "Network"), Phrase("column-set", "Editor"),
                                        Phrase("column-set", "Flags")};
    return titles[std::to_underlying(set)];
}

std::string questionPath(Question question)
{
    const Text key = groupOf(question).key;
    return concat(key, key.empty() ? "" : ".", questionInfo(question).id);
}

std::optional<Question> findQuestion(Text name)
{
    for (const QuestionInfo& info : allQuestions()) {
        if (equalsIgnoringCase(name, info.id) || equalsIgnoringCase(name, questionPath(info.question)))
            return info.question;
    }
    return std::nullopt;
}

} // namespace propscope
