#include "tests/core/rules/Answers.h"
#include "tests/support/Suite.h"

namespace propscope::test {

class SurvivalTest : public QObject {
    Q_OBJECT

    static ProjectPtr projectWith(const QString& members, const QString& specifiers = {}, Text parent = "USaveGame")
    {
        return projectOf(concat(
            "USTRUCT() struct FCargo { GENERATED_BODY() UPROPERTY(SaveGame) int32 A; UPROPERTY() int32 B; int32 C;\n"
            "  UPROPERTY(DuplicateTransient) int32 D; };\n"
            "USTRUCT() struct FPacked { GENERATED_BODY() UPROPERTY(Transient) int32 A; };\n"
            "template<> struct TStructOpsTypeTraits<FPacked> : public TStructOpsTypeTraitsBase2<FPacked> { enum { "
            "WithSerializer = true }; };\n"
            "UCLASS(",
            specifiers.toStdString(), ") class AShip : public ", parent, " { GENERATED_BODY() public:\n",
            members.toStdString(), "\n};"));
    }

    static QString answersOf(const Project& project, Text subject)
    {
        QString letters;
        for (const QuestionInfo& info : groupOf(Question::Save).questions)
            letters += letterOf(explanationOf(project, subject, info.question).verdict);
        // RebuildingTest has the last two.
        return letters.chopped(2);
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

    void ownCodeHasASay_data()
    {
        QTest::addColumn<QString>("answers");
        QTest::addColumn<QString>("members");
        const auto row = [](const char* answers, const QString& members) {
            QTest::newRow(qPrintable(members)) << answers << members;
        };
        const QString serialize = " void Serialize(FArchive& Ar) override { Super::Serialize(Ar); %1 }";
        row("YYYYYYNNYYN", "int32 X;" + serialize.arg("Ar << X;"));
        row("YYYYYYNNYYY", "UPROPERTY(Transient) int32 X;" + serialize.arg("Ar << X;"));
        row("YNYYYYNNYYN", "int32 X;" + serialize.arg("\n#if WITH_EDITOR\nAr << X;\n#endif\n"));
        row("??????NN??N", "int32 X;" + serialize.arg("if (Ar.IsSaveGame()) Ar << X;"));
        row("??????NN??N", "int32 X;" + serialize.arg("SerializeRest(Ar);"));
        row("??????NN??N", "int32 X; void Serialize(FArchive& Ar) override;");
        row("NNNNNNNNNNN", "int32 X;" + serialize.arg("Ar << Other;"));
        row("NNNNNNNNNNY", "UPROPERTY() int32 X_DEPRECATED;" + serialize.arg("New = X_DEPRECATED;"));
        row("???N??YY??Y", "UPROPERTY() int32 X; void Serialize(FArchive& Ar) override {}");
        const QString made = " UTexture* X; void Make() { X = NewObject<UTexture>(this, NAME_None, %1); }";
        row("YYYNYYYYYYY", "UPROPERTY()" + made.arg("RF_Public"));
        row("NNYNYYYYYYY", "UPROPERTY()" + made.arg("RF_Transient"));
        row("YYYNNNYYYYY", "UPROPERTY()" + made.arg("RF_DuplicateTransient"));
        row("YYYNNY??YYY", "UPROPERTY()" + made.arg("RF_NonPIEDuplicateTransient | RF_TextExportTransient"));
        row("??YNYYYYYYY", "UPROPERTY(EditAnywhere)" + made.arg("RF_Transient"));
        row("??YNYYYYYYY", "UPROPERTY()" + made.arg("RF_Transient") + " void Set(UTexture* In) { X = In; }");
    }

    void ownCodeHasASay()
    {
        QFETCH(const QString, answers);
        QFETCH(const QString, members);
        QCOMPARE(answersOf(*projectWith(members), "AShip::X"), answers);
    }

    void aSlotTakesOnlyASaveGame()
    {
        const auto slotOf = [](Text parent, Text subject = "AShip::X") {
            return explanationOf(*projectWith("UPROPERTY(SaveGame) int32 X;", {}, parent), subject,
                                 Question::SaveGameSlot)
                .verdict;
        };
        QCOMPARE(slotOf("AActor"), Verdict::No);
        QCOMPARE(slotOf("ULocalPlayerSaveGame"), Verdict::Yes);
        QCOMPARE(slotOf("AActor", "FCargo::A"), Verdict::Yes);
        const ProjectPtr project =
            projectOf("UCLASS() class USave : public UFromAPlugin { GENERATED_BODY() UPROPERTY() int32 X; };");
        QCOMPARE(explanationOf(*project, "USave::X", Question::SaveGameSlot).verdict, Verdict::Unknown);
    }

    void saysWhenOnlyAPathIsStoredAndThatAGuidIsCopied()
    {
        const ProjectPtr project = projectWith("UPROPERTY(Instanced) UObject* Item; UPROPERTY() FGuid Id;");
        VERIFY_CONTAINS(textOf(explanationOf(*project, "AShip::Item", Question::SaveGameSlot).notes),
                        "Only the object's path");
        VERIFY_CONTAINS(textOf(explanationOf(*project, "AShip::Id", Question::CopyPaste).notes), "no longer unique");
        QVERIFY(!textOf(explanationOf(*project, "AShip::Id", Question::Save).notes).contains("unique"));
    }

    void instancesOfATransientClassAreNotSaved()
    {
        QCOMPARE(answersOf(*projectWith("UPROPERTY() int32 X;", "Transient", "AActor"), "AShip::X"), "NNNNY??YYYY");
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
