#include "tests/core/rules/Answers.h"
#include "tests/support/Suite.h"

namespace propscope::test {

class RebuildingTest : public QObject {
    Q_OBJECT

    static ProjectPtr projectWith(Text parent, Text members)
    {
        return projectOf(concat(
            "USTRUCT() struct FTuning { GENERATED_BODY() UPROPERTY(EditAnywhere) int32 A; UPROPERTY() int32 B; int32 "
            "C; };\n"
            "USTRUCT(Immutable) struct FWhole { GENERATED_BODY() UPROPERTY() int32 B; };\n"
            "DECLARE_DYNAMIC_MULTICAST_DELEGATE(FFired);\n"
            "UCLASS() class UKiln : public ",
            parent, " { GENERATED_BODY() public:\n", members,
            "\n};\n"
            "UCLASS() class AYard : public AActor { GENERATED_BODY() UPROPERTY(VisibleAnywhere) UKiln* Kiln; };"));
    }

private slots:
    void workedCases_data()
    {
        QTest::addColumn<QString>("answers");
        QTest::addColumn<QByteArray>("parent");
        QTest::addColumn<QByteArray>("member");
        QTest::addColumn<QByteArray>("subject");
        const char* parent = "AActor";
        const auto row = [&parent](const char* answers, const char* member, const char* subject = "UKiln::X") {
            QTest::addRow("%s %s %s", parent, subject, member)
                << answers << QByteArray(parent) << QByteArray(member) << QByteArray(subject);
        };
        // Rerun, recompile
        row("YN", "int32 X;");
        row("YY", "UPROPERTY() int32 X;");
        row("YY", "UPROPERTY(EditAnywhere, BlueprintReadWrite) int32 X;");
        row("NN", "UPROPERTY(BlueprintReadWrite) int32 X;");
        row("NN", "UPROPERTY(EditDefaultsOnly, BlueprintReadWrite) int32 X;");
        row("YY", "UPROPERTY(EditDefaultsOnly, BlueprintReadOnly) int32 X;");
        row("YY", "UPROPERTY(VisibleAnywhere, BlueprintReadWrite) int32 X;");
        row("YY", "UPROPERTY(Transient) int32 X;");
        row("YY", "UPROPERTY(DuplicateTransient) int32 X;");
        row("YN", "UPROPERTY(SkipSerialization) int32 X;");
        row("YN", "UPROPERTY() int32 X_DEPRECATED;");
        row("NN", "UPROPERTY(EditAnywhere) FRandomStream X;");
        row("YY", "UPROPERTY(BlueprintReadWrite) UBoxComponent* X;");
        row("??", "UPROPERTY(BlueprintReadWrite) UFromAPlugin* X;");
        row("YY", "UPROPERTY(BlueprintReadWrite) FFired X;");
        row("NN", "UPROPERTY(BlueprintReadWrite) FTuning X;", "UKiln::X.A");
        row("YN", "UPROPERTY(EditAnywhere) FTuning X;", "UKiln::X.C");
        row("Y?", "int32 X; void Serialize(FArchive& Ar) override { Super::Serialize(Ar); Ar << X; }");
        row("??", "", "FTuning::A");
        parent = "ALevelScriptActor";
        row("YY", "UPROPERTY(BlueprintReadWrite) int32 X;");
        parent = "UActorComponent";
        row("YY", "UPROPERTY(EditAnywhere) int32 X;");
        row("YY", "UPROPERTY(VisibleAnywhere) int32 X;");
        row("NN", "UPROPERTY(BlueprintReadWrite) int32 X;");
        row("NN", "UPROPERTY(EditAnywhere, Transient) int32 X;");
        row("YY", "UPROPERTY(EditAnywhere, SkipSerialization) int32 X;");
        row("NN", "UPROPERTY(EditAnywhere) FTuning X;", "UKiln::X.B");
        row("YY", "UPROPERTY(EditAnywhere) FWhole X;", "UKiln::X.B");
        row("??", "int32 X; TStructOnScope<FData> GetComponentInstanceData() const override;");
        row("YY", "UPROPERTY(BlueprintReadWrite) int32 X;", "AYard::Kiln.X");
        parent = "UObject";
        row("YY", "UPROPERTY(Transient, BlueprintReadWrite) int32 X;");
        row("YN", "UPROPERTY(SkipSerialization) int32 X;");
        parent = "UFromAPlugin";
        row("??", "UPROPERTY() int32 X;");
    }

    void workedCases()
    {
        QFETCH(const QString, answers);
        QFETCH(const QByteArray, parent);
        QFETCH(const QByteArray, member);
        QFETCH(const QByteArray, subject);
        const ProjectPtr project = projectWith(viewOf(parent), viewOf(member));
        QString letters;
        for (const Question question : {Question::Rerun, Question::Recompile})
            letters += letterOf(explanationOf(*project, viewOf(subject), question).verdict);
        QCOMPARE(letters, answers);
    }

    void offersToShowWhatConstructionResets()
    {
        const ProjectPtr project =
            projectWith("AActor", "UPROPERTY(EditDefaultsOnly, BlueprintReadWrite, Category=\"K\") int32 X;");
        const Explanation explanation = explanationOf(*project, "UKiln::X", Question::Rerun);
        QCOMPARE(explanation.fixes.at(0).message.english(),
                 "To keep the value, replace EditDefaultsOnly with EditAnywhere on X.");
        QCOMPARE(explanation.journey->result.english(), "class default");
    }

    void saysThatAComponentFromAConstructorKeepsIt()
    {
        const ProjectPtr project = projectWith("UActorComponent", "UPROPERTY() int32 X;");
        VERIFY_CONTAINS(textOf(explanationOf(*project, "UKiln::X", Question::Rerun).notes), "a C++ constructor makes");
    }
};

PROPSCOPE_SUITE(RebuildingTest)

} // namespace propscope::test

#include "RebuildingTest.moc"
