#include "core/search/States.h"
#include "tests/core/rules/Answers.h"
#include "tests/support/Suite.h"

#include <QSet>

namespace propscope::test {

class QuestionTableTest : public QObject {
    Q_OBJECT

private slots:
    void rowsAreComplete()
    {
        for (const QuestionInfo& info : allQuestions()) {
            for (const Phrase phrase : {info.label, info.title, info.description, info.yes, info.no, info.change.no,
                                        info.change.yes, info.change.unknown})
                QVERIFY2(!Message(phrase).empty(), info.id.data());
            // The text report writes "yes" under the abbreviation.
            QVERIFY2(info.abbreviation.size() >= 3 && info.abbreviation.size() <= 5, info.id.data());
            QVERIFY2(!info.columnSets.empty() && !info.searchWords.front().empty(), info.id.data());
        }
    }

    void eachNameLeadsToItsOwnRow()
    {
        for (const QuestionInfo& info : allQuestions()) {
            QCOMPARE(questionInfo(info.question).id, info.id);
            QCOMPARE(findQuestion(info.id), info.question);
            QCOMPARE(findQuestion(questionPath(info.question)), info.question);
        }
        QCOMPARE(questionPath(Question::Pie), "survival.pie");
        QCOMPARE(findQuestion("Survival.PIE"), Question::Pie);
        QVERIFY(!findQuestion("survival"));
    }

    void noSearchWordHidesAnother()
    {
        QSet<QString> words;
        for (const SearchState& state : searchStates()) {
            const QString word = toQString(state.name).toLower();
            QVERIFY2(!words.contains(word), qPrintable(word));
            words.insert(word);
        }
    }

    void verdictsAgreeWithTheirExplanations()
    {
        const ProjectPtr project =
            projectOf("UCLASS(Config=Game) class ALamp : public AActor { GENERATED_BODY() public:\n"
                      "UPROPERTY(Interp, BlueprintReadWrite, Config, SaveGame) float Glow;\n"
                      "UPROPERTY(Transient, Replicated) UObject* Owner2; int32 Plain; };");
        for (const Text name : {"ALamp::Glow", "ALamp::Owner2", "ALamp::Plain"}) {
            const Verdicts verdicts = judge(Overlay(*project), subjectOf(*project, name));
            for (const QuestionInfo& info : allQuestions()) {
                const Explanation explanation = explanationOf(*project, name, info.question);
                QVERIFY2(explanation.verdict == verdicts[info.question], info.id.data());
                QVERIFY2(!explanation.steps.empty() && !explanation.headline.empty(), info.id.data());
            }
        }
    }
};

PROPSCOPE_SUITE(QuestionTableTest)

} // namespace propscope::test

#include "QuestionTableTest.moc"
