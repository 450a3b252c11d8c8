#include "tests/core/rules/Answers.h"
#include "tests/support/Suite.h"

namespace propscope::test {

class SurvivalTest : public QObject {
    Q_OBJECT

    static ProjectPtr projectWith(const QString& members, const QString& specifiers = {})
    {
        return projectOf(concat(
            "USTRUCT() struct FCargo { GENERATED_BODY() UPROPERTY(SaveGame) int32 A; UPROPERTY() int32 B; int32 C;\n"
            "  UPROPERTY(DuplicateTransient) int32 D; };\n"
            "USTRUCT() struct FPacked { GENERATED_BODY() UPROPERTY(Transient) int32 A; };\n"
            "template<> struct TStructOpsTypeTraits<FPacked> : public TStructOpsTypeTraitsBase2<FPacked> { enum { "
            "WithSerializer = true }; };\n"
            "UCLASS(",
            specifiers.toStdString(), ") class AShip : public AActor { GENERATED_BODY() public:\n",
            members.toStdString(), "\n};"));
    }

    static QString answersOf(const Project& project, Text subject)
    {
        QString letters;
        for (const QuestionInfo& info : groupOf(Question::Save).questions)
            letters += letterOf(explanationOf(project, subject, info.question).verdict);
        return letters;
    }

private slots:
    void workedCases_data()
    {
        QTest::addColumn<QString>("answers");
        QTest::addColumn<QString>("member");
        QTest::addColumn<QString>("path");
        const auto row = [](const char* answers, const char* member, const char* path = "X") {
            QTest::addRow("%s %s", path, member) << answers << member << path;
        };
        // Save, cook, slot, SaveGame archive, duplicate, PIE, paste, T3D, undo, Class Defaults, spawn
        row("YYYNYYYYYYY", "UPROPERTY() int32 X;");
        row("YYYNYYYYYYY", "UPROPERTY(Config) int32 X;");
        row("YYYYYYYYYYY", "UPROPERTY(SaveGame) int32 X;");
        row("NNNNNNNNYYY", "UPROPERTY(Transient) int32 X;");
        row("NNNNNNNNYYY", "UPROPERTY(SaveGame, Transient) int32 X;");
        row("YYYNNNNYYYY", "UPROPERTY(DuplicateTransient) int32 X;");
        row("YYYNNYNNYYY", "UPROPERTY(NonPIEDuplicateTransient) int32 X;");
        row("YYYNYYNYYYY", "UPROPERTY(TextExportTransient) int32 X;");
        row("NNNNNNYYNNY", "UPROPERTY(SkipSerialization) int32 X;");
        row("YYYNYYYYNYY", "UPROPERTY(NonTransactional) int32 X;");
        row("NNNNNNNNNNY", "UPROPERTY() int32 X_DEPRECATED;");
        row("YYYNYYYYYYY", "UPROPERTY(meta=(DeprecatedProperty)) int32 X;");
        row("YNYNYYYYYYY", "#if WITH_EDITORONLY_DATA\nUPROPERTY() int32 X;\n#endif");
        row("YYYNYYYYYYY", "//PropertyFlags: CPF_Transient\nUPROPERTY() int32 X;");
        row("NNNNNNNNYYN", "UPROPERTY(Transient) UBoxComponent* X;");
        row("NNNNNNNNYY?", "UPROPERTY(Transient) UFromAPlugin* X;");
        row("NNNNNNNNNNN", "UObject* X;");
        row("YYYYYYYYYYY", "UPROPERTY(SaveGame) FCargo X;", "X.A");
        row("YYYNYYYYYYY", "UPROPERTY(SaveGame) FCargo X;", "X.B");
        row("YYYNYYYYYYY", "UPROPERTY() FCargo X;", "X.A");
        row("NNNNNNNNNNY", "UPROPERTY() FCargo X;", "X.C");
        row("???????????", "UPROPERTY(SaveGame) FCargo X;", "X.D");
        row("YYYYYYYYYYY", "UPROPERTY(SaveGame) FVector X;", "X.Z");
        row("???N??NN??Y", "UPROPERTY() FPacked X;", "X.A");
    }

    void workedCases()
    {
        QFETCH(const QString, answers);
        QFETCH(const QString, member);
        QFETCH(const QString, path);
        QCOMPARE(answersOf(*projectWith(member), "AShip::" + path.toStdString()), answers);
    }

    void instancesOfATransientClassAreNotSaved()
    {
        QCOMPARE(answersOf(*projectWith("UPROPERTY() int32 X;", "Transient"), "AShip::X"), "NNYNY??YYYY");
    }

    void saysWhatArrivesInstead()
    {
        const ProjectPtr project =
            projectWith("UPROPERTY(DuplicateTransient) int32 X = 123; UPROPERTY(SkipSerialization) int32 Y;\n"
                        "AShip() : Y(7) {}");
        const Journey reset = *explanationOf(*project, "AShip::X", Question::Pie).journey;
        QCOMPARE(reset.obstacle.english(), "DuplicateTransient");
        QCOMPARE(reset.result.english(), "123 (class default)");
        QCOMPARE(explanationOf(*project, "AShip::Y", Question::Duplicate).journey->result.english(),
                 "7 (archetype's value)");
        QCOMPARE(explanationOf(*project, "AShip::Y", Question::Undo).journey->result.english(), "left as it was");
    }

    void takesAStructsDefaultOnlyFromItsDefaultConstructor()
    {
        const ProjectPtr project = projectOf("USTRUCT() struct FTag { GENERATED_BODY() UPROPERTY(Transient) int32 X;\n"
                                             "FTag(int32 InX) : X(InX) {} FTag() : X(4) {} };");
        QCOMPARE(explanationOf(*project, "FTag::X", Question::Save).journey->result.english(), "4 (starting value)");
    }

    void fixesGoBothWays()
    {
        const ProjectPtr project = projectWith("UPROPERTY() int32 X;\nUPROPERTY(DuplicateTransient) int32 Y;");
        QCOMPARE(explanationOf(*project, "AShip::X", Question::Duplicate).fixes.front().message.english(),
                 "To keep it in PIE but not on duplicate, add NonPIEDuplicateTransient to X.");
        const Explanation lost = explanationOf(*project, "AShip::Y", Question::Pie);
        QCOMPARE(lost.fixes.front().code, "UPROPERTY() int32 Y;\n");
        QCOMPARE(lost.fixes.back().code, "UPROPERTY(NonPIEDuplicateTransient) int32 Y;\n");
    }

    void notesCodeThatMayChangeTheAnswer()
    {
        const ProjectPtr project =
            projectWith("UPROPERTY() UTexture* X;\nvirtual void PostDuplicate(bool bForPIE) override;");
        const Explanation explanation = explanationOf(*project, "AShip::X", Question::Duplicate);
        QCOMPARE(explanation.notes.front().location.toString(), "Test.h:7");
        VERIFY_CONTAINS(textOf(explanation.notes), "AShip overrides PostDuplicate");
        VERIFY_CONTAINS(textOf(sectionOf(explanation, "reference").steps), "such as an asset, is shared");
    }
};

PROPSCOPE_SUITE(SurvivalTest)

} // namespace propscope::test

#include "SurvivalTest.moc"
