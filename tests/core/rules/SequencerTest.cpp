#include "tests/core/rules/Answers.h"
#include "tests/support/Suite.h"

namespace propscope::test {

class SequencerTest : public QObject {
    Q_OBJECT

    static std::string headerWith(const QString& members, const QString& specifiers = {})
    {
        return concat("USTRUCT() struct FInterp { GENERATED_BODY() UPROPERTY(Interp) float X; };\n"
                      "USTRUCT() struct FEdit { GENERATED_BODY() UPROPERTY(EditAnywhere) float X; };\n"
                      "UCLASS(",
                      specifiers.toStdString(), ")\nclass ALamp : public AActor { GENERATED_BODY() public:\n",
                      members.toStdString(),
                      "\n};\n"
                      "UCLASS(HideFunctions=(SetA)) class AHiding : public ALamp { GENERATED_BODY() };\n"
                      "UCLASS(ShowFunctions=(SetA)) class AShowing : public AHiding { GENERATED_BODY() };");
    }

    static Explanation explained(const QString& members, EngineVersion version = {5, 5}, Text subject = "ALamp::A")
    {
        return explanationOf(*projectOf(headerWith(members), version), subject, Question::Sequencer);
    }

private slots:
    void workedCases_data()
    {
        QTest::addColumn<QString>("answers");
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("subject");
        QTest::addColumn<QString>("specifiers");
        const auto row = [](const char* answers, const QString& members, const char* subject = "ALamp::A",
                            const char* specifiers = "") {
            QTest::addRow("%s %s %s", subject, specifiers, qPrintable(members))
                << answers << members << subject << specifiers;
        };
        const QString setter = " UFUNCTION() void SetA(float V);";
        // UE 4.18, 4.27, 5.3, 5.5, 5.8
        row("YYYYY", "UPROPERTY(Interp) float A;");
        row("NNNNN", "UPROPERTY(EditAnywhere) float A;");
        row("NNNNN", "UPROPERTY(EditAnywhere) float A; void SetA(float V);");
        row("YYYYY", "UPROPERTY(EditAnywhere) float A;" + setter);
        row("YYYYY", "UPROPERTY(VisibleAnywhere) float A;" + setter);
        row("NNNNN", "UPROPERTY(EditDefaultsOnly) float A;" + setter);
        row("NNNNN", "UPROPERTY(EditAnywhere) float A; UFUNCTION(meta=(DeprecatedFunction)) void SetA(float V);");
        row("YYYYY", "UPROPERTY(Interp, EditDefaultsOnly) float A;");
        row("NNYYY", "UPROPERTY(Interp) float A;", "ALamp::A", "HideFunctions=(SetA)");
        row("NNNNN", "UPROPERTY(EditAnywhere) float A;" + setter, "AHiding::A");
        row("NNYYY", "UPROPERTY(EditAnywhere) float A;" + setter, "AShowing::A");
        row("YYYYY", "UPROPERTY(EditAnywhere) uint8 bOn:1; UFUNCTION() void SetOn(bool V);", "ALamp::bOn");
        row("NNNNN", "UPROPERTY(EditAnywhere) bool bounce; UFUNCTION() void SetBounce(bool V);", "ALamp::bounce");
        row("YYYYY", "UPROPERTY(EditAnywhere) float A; UFUNCTION() void seta(float V);");
        row("NNNNN", "UPROPERTY(EditAnywhere, BlueprintSetter=ApplyA) float A; UFUNCTION(BlueprintSetter) void "
                     "ApplyA(float V);");
        row("NNNNN", "UPROPERTY(EditAnywhere) float A; UFUNCTION() void K2_SetA(float V);");
        row("YYYYY", "UPROPERTY(EditAnywhere) float A; UFUNCTION() void SetA();");
        row("NNYYY", "UPROPERTY(Setter) float A; void SetA(float V);");
        row("NNNNN", "UPROPERTY(Setter=\"None\") float A;");
        row("YYYNN", "UPROPERTY(Interp, meta=(DeprecatedProperty)) float A;");
        row("YYYYN", "UPROPERTY(Interp, meta=(SequencerHideProperty=true)) float A;");
        row("NNNNN", "UPROPERTY(Interp) float A_DEPRECATED;");
        row("NYYYY", "UPROPERTY(Interp) UTexture* A;");
        row("YYYYY", "UPROPERTY(Interp) AFromAPlugin* A;");
        row("NYYYY", "UPROPERTY(Interp) FEulerTransform A;");
        row("NNYYY", "UPROPERTY(Interp) double A;");
        row("NNNYY", "UPROPERTY(Interp) FRotator A;");
        row("NNNNY", "UPROPERTY(Interp) int64 A;");
        row("NN??Y", "UPROPERTY(Interp) FText A;");
        row("NNNNN", "UPROPERTY(Interp) FName A;");
        row("NNNNN", "UPROPERTY(Interp) TSet<float> A;");
        row("NNNN?", "UPROPERTY(Interp) FVector_NetQuantize A;");
        row("?????", "UPROPERTY(Interp) EFromAPlugin A;");
        row("NNNNN", "UPROPERTY(EditAnywhere) EFromAPlugin A;");
        row("YYYYY", "UPROPERTY() FInterp S;", "ALamp::S.X");
        row("NNNNN", "UPROPERTY(Interp) FEdit S;", "ALamp::S.X");
        row("YYYYY", "UPROPERTY(Interp) FEdit S; UFUNCTION() void SetX(float V);", "ALamp::S.X");
        row("YYYYY", "UPROPERTY() TArray<FInterp> S;", "ALamp::S.X");
        row("NNNNN", "UPROPERTY() TMap<int32, FInterp> S;", "ALamp::S.X");
        row("NNNNN", "FInterp S;", "ALamp::S.X");
        row("YYYYY", "UPROPERTY(Interp) FVector S;", "ALamp::S.X");
        row("??YYY", "UPROPERTY(Interp) TArray<float> A;");
        row("YNNNN", "UPROPERTY(EditAnywhere) TArray<float> A;" + setter);
    }

    void workedCases()
    {
        QFETCH(const QString, answers);
        QFETCH(const QString, members);
        QFETCH(const QString, subject);
        QFETCH(const QString, specifiers);
        const ProjectPtr project = projectOf(headerWith(members, specifiers));
        const Subject asked = subjectOf(*project, subject.toStdString());
        QString found;
        for (const EngineVersion version : {EngineVersion{4, 18}, {4, 27}, {5, 3}, {5, 5}, {5, 8}})
            found += letterOf(explain(Overlay(*project, version), asked, Question::Sequencer).verdict);
        QCOMPARE(found, answers);
    }

    void leavesOnlyOneReleaseOpen()
    {
        const ProjectPtr project =
            projectOf(headerWith("UPROPERTY(Interp) float A; UPROPERTY(Setter) float B;", "HideFunctions=(SetA)"));
        QString found;
        for (const Text subject : {"ALamp::A", "ALamp::B"}) {
            for (const EngineVersion version : {EngineVersion{5, 0}, {5, 1}, {5, 2}, {5, 3}})
                found += letterOf(judge(Overlay(*project, version), subjectOf(*project, subject), Question::Sequencer));
        }
        QCOMPARE(found, "NN?YNYYY");
    }

    void saysWhatPlaybackCalls_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("playback");
        QTest::newRow("direct") << "UPROPERTY(Interp) float A;" << "writes the value directly";
        QTest::newRow("plain") << "UPROPERTY(Interp) float A; void SetA(float V);" << "ALamp::SetA is not a UFUNCTION";
        QTest::newRow("setter") << "UPROPERTY(Interp) float A; UFUNCTION() void SetA(float V);" << "calls ALamp::SetA";
        QTest::newRow("no parameter") << "UPROPERTY(Interp) float A; UFUNCTION() void SetA();" << "playback ignores it";
        QTest::newRow("wrong type") << "UPROPERTY(Interp) float A; UFUNCTION() void SetA(double V);"
                                    << "takes double, not float";
        QTest::newRow("returns") << "UPROPERTY(Interp) float A; UFUNCTION() bool SetA();"
                                 << "the value is never stored";
        QTest::newRow("array") << "UPROPERTY(Interp) TArray<float> A; UFUNCTION() void SetA(const TArray<float>& V);"
                               << "one element";
        QTest::newRow("native") << "UPROPERTY(Setter=\"Put\") float A; UFUNCTION() void SetA(float V);"
                                << "native Setter, Put,";
    }

    void saysWhatPlaybackCalls()
    {
        QFETCH(const QString, members);
        QFETCH(const QString, playback);
        VERIFY_CONTAINS(textOf(sectionOf(explained(members), "playback").steps), playback);
    }

    void offersBothRoutesAsDiffs()
    {
        const Explanation explanation = explained("\tUPROPERTY(EditAnywhere, Category = \"A, (B\")\n\tfloat A = 1;");
        QCOMPARE(explanation.fixes.size(), 2U);
        QVERIFY(explanation.fixes[0].message.english().starts_with("To animate it, add Interp to A."));
        QCOMPARE(explanation.fixes[0].diff,
                 "--- a/Test.h\n+++ b/Test.h\n@@ -5,2 +5,2 @@\n"
                 "-\tUPROPERTY(EditAnywhere, Category = \"A, (B\")\n"
                 "+\tUPROPERTY(EditAnywhere, Interp, Category = \"A, (B\")\n \tfloat A = 1;\n");
        VERIFY_CONTAINS(toQString(explanation.fixes[1].code).simplified(),
                        "UFUNCTION() void SetA(float NewValue) { A = NewValue;");
    }

    void findsASetterOnAnInterface()
    {
        const ProjectPtr project = projectOf(
            "UINTERFACE() class UDim : public UInterface { GENERATED_BODY() };\n"
            "class IDim { GENERATED_BODY() public: UFUNCTION(BlueprintNativeEvent) void SetA(float V); };\n"
            "UCLASS() class ALamp : public AActor, public IDim { GENERATED_BODY() UPROPERTY(EditAnywhere) float A; };");
        QCOMPARE(explanationOf(*project, "ALamp::A", Question::Sequencer).verdict, Verdict::Yes);
    }

    void aNewSetterCanReachItsProperty()
    {
        QVERIFY(explained("private:\nUPROPERTY(EditAnywhere) float A;", {5, 5}, "AShowing::A")
                    .fixes.at(1)
                    .message.english()
                    .contains("to ALamp."));
        const Explanation editorOnly =
            explained("#if /* data */ WITH_EDITORONLY_DATA\nUPROPERTY(EditAnywhere) float A;\n#endif");
        QVERIFY(editorOnly.fixes.at(1).code.contains("#if WITH_EDITOR\n"));
    }

    void offersNothingThatCannotWork()
    {
        QVERIFY(explained("const float A = 1;").fixes.empty());
        QVERIFY(explained("UPROPERTY(EditAnywhere) FName A;").fixes.empty());
        QVERIFY(explained("", {5, 5}, "AActor::InitialLifeSpan").fixes.empty());
    }

    void namesTheVersionsThatDiffer()
    {
        VERIFY_CONTAINS(textOf(explained("UPROPERTY(Interp) FRotator A;").notes),
                        "In UE 4.17 to 5.4 the answer would be no.");
    }

    void marksAnInferredRule()
    {
        QVERIFY(!textOf(explained("UPROPERTY(Interp) float A;", {5, 5}).notes).contains("is inferred"));
        VERIFY_CONTAINS(textOf(explained("UPROPERTY(Interp) float A;", {5, 8}).notes), "For 5.8 it is inferred");
    }

    void marksAStructWithAnAnimatableMember()
    {
        const ProjectPtr project = projectOf(headerWith("UPROPERTY() FInterp S; UPROPERTY() FEdit T;"));
        const Overlay overlay(*project);
        for (const auto& [name, partly] : {std::pair("ALamp::S", true), std::pair("ALamp::T", false)}) {
            const Subject subject = subjectOf(*project, name);
            QCOMPARE(partlyAnswered(overlay, subject, judge(overlay, subject)).has(Question::Sequencer), partly);
        }
    }
};

PROPSCOPE_SUITE(SequencerTest)

} // namespace propscope::test

#include "SequencerTest.moc"
