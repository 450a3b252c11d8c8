#include "tests/core/rules/Answers.h"
#include "tests/support/Suite.h"

namespace propscope::test {

class ExposureTest : public QObject {
    Q_OBJECT

    static ProjectPtr loomWith(const QString& members)
    {
        return projectOf(concat(
            "USTRUCT(BlueprintType) struct FPattern { GENERATED_BODY()\n"
            "UPROPERTY(EditAnywhere) int32 X; UPROPERTY() int32 Bare;\n"
            "UPROPERTY(EditAnywhere, BlueprintReadWrite) int32 Open; };\n"
            "USTRUCT()\nstruct FClosed { GENERATED_BODY() };\n"
            "UCLASS(HideCategories = (Yarn, \"Light Shafts\"))\nclass AQuiet : public AActor { GENERATED_BODY() };\n"
            "UCLASS()\nclass ALoom : public AQuiet { GENERATED_BODY() public:\n"
            "UPROPERTY(EditAnywhere) bool bOn;\n",
            members.toStdString(),
            "\n};\n"
            "UCLASS(ShowCategories = (Yarn)) class AOpen : public ALoom { GENERATED_BODY() };\n"
            "UCLASS(ShowCategories = (\"Yarn|Dye\")) class ADyed : public ALoom { GENERATED_BODY() };\n"
            "UCLASS() class AOrphan : public AFromAPlugin { GENERATED_BODY()\n"
            "UPROPERTY(EditAnywhere, BlueprintReadOnly) int32 A; };"));
    }

private slots:
    void workedCases_data()
    {
        QTest::addColumn<QString>("answers");
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("subject");
        const auto row = [](const char* answers, const char* members, const char* subject = "ALoom::A") {
            QTest::addRow("%s %s", subject, members) << answers << members << subject;
        };
        // Instance, defaults, get, set
        row("NNNN", "int32 A;");
        row("NNNN", "UPROPERTY() int32 A;");
        row("YYNN", "UPROPERTY(EditAnywhere) int32 A;");
        row("NYYN", "UPROPERTY(EditDefaultsOnly, BlueprintReadOnly) int32 A;");
        row("YNYY", "UPROPERTY(EditInstanceOnly, BlueprintReadWrite) int32 A;");
        row("NNYY", "UPROPERTY(VisibleAnywhere, BlueprintReadWrite) int32 A;");
        row("YYYY", "UPROPERTY(Interp) float A;");
        row("NNYY", "private: UPROPERTY(BlueprintReadWrite, meta = (AllowPrivateAccess = true)) int32 A;");
        row("YNNN", "UPROPERTY(EditAnywhere, BlueprintReadWrite, meta = (BlueprintPrivate = true)) int32 A;");
        row("NNYN", "UPROPERTY(BlueprintGetter = GetA) int32 A;");
        row("NNNN", "UPROPERTY(EditAnywhere, Category = Yarn) int32 A;");
        row("NNNN", "UPROPERTY(EditAnywhere, Category = \"Loom|yarn\") int32 A;");
        row("NNNN", "UPROPERTY(EditAnywhere, Category = LightShafts) int32 A;");
        row("YYNN", "UPROPERTY(EditAnywhere, Category = Yarns) int32 A;");
        row("YYNN", "UPROPERTY(EditAnywhere, Category = Yarn) int32 A;", "AOpen::A");
        row("YYNN", "UPROPERTY(EditAnywhere, Category = \"Yarn|Dye\") int32 A;", "ADyed::A");
        row("NNNN", "UPROPERTY(EditAnywhere, Category = \"Yarn|Ply\") int32 A;", "ADyed::A");
        row("??YN", "", "AOrphan::A");
        row("??NN", "UPROPERTY(EditAnywhere, meta = (EditCondition = \"bOn\")) int32 A;");
        row("??NN",
            "UPROPERTY(EditAnywhere, meta = (EditCondition = \"!bOn || A > 1.5f || A == EKind::Big\")) int32 A;");
        row("NNNN", "UPROPERTY(EditAnywhere, meta = (EditCondition = \"false\")) int32 A;");
        row("YYNN", "UPROPERTY(EditAnywhere, meta = (EditCondition = \"bMisspelt\")) int32 A;");
        row("YYNN", "UPROPERTY(EditDefaultsOnly, meta = (InlineEditConditionToggle)) bool A;");
        row("YYNN", "UPROPERTY(EditAnywhere) FPattern A;", "ALoom::A.X");
        row("NNNN", "UPROPERTY(EditAnywhere) FPattern A;", "ALoom::A.Bare");
        row("NNNN", "UPROPERTY(VisibleAnywhere) FPattern A;", "ALoom::A.X");
        row("NNYN", "UPROPERTY(BlueprintReadOnly) FPattern A;", "ALoom::A.Open");
        row("YNNN", "UPROPERTY(EditAnywhere) USceneComponent* A;");
        row("YYYN", "UPROPERTY(VisibleAnywhere, BlueprintReadOnly) UPointLightComponent* A;", "ALoom::A.Intensity");
        row("NNNN", "UPROPERTY() UPointLightComponent* A;", "ALoom::A.Intensity");
    }

    void workedCases()
    {
        QFETCH(const QString, answers);
        QFETCH(const QString, members);
        QFETCH(const QString, subject);
        const ProjectPtr project = loomWith(members);
        QString found;
        for (const QuestionInfo& info : groupOf(Question::EditInstance).questions) {
            const Explanation explanation = explanationOf(*project, subject.toStdString(), info.question);
            QVERIFY(!explanation.steps.empty());
            found += letterOf(explanation.verdict);
        }
        QCOMPARE(found, answers);
    }

    void offersTheNarrowestFix_data()
    {
        QTest::addColumn<QString>("question");
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("fix");
        const auto row = [](const char* question, const char* members, const char* fix) {
            QTest::addRow("%s %s", question, members) << question << members << fix;
        };
        row("instance", "UPROPERTY(EditDefaultsOnly) int32 A;", "replace EditDefaultsOnly with EditAnywhere on A.");
        row("instance", "UPROPERTY(VisibleInstanceOnly) int32 A;",
            "replace VisibleInstanceOnly with EditInstanceOnly on A.");
        row("defaults", "UPROPERTY(EditAnywhere, Category = Yarn) int32 A;", "add ShowCategories = Yarn to ALoom.");
        row("get", "UPROPERTY() int32 A;", "add BlueprintReadOnly to A.");
        row("get", "UPROPERTY() FClosed A;", "add BlueprintReadOnly to A, and add BlueprintType to FClosed.");
        row("set", "UPROPERTY(BlueprintReadOnly) int32 A;", "replace BlueprintReadOnly with BlueprintReadWrite on A.");
        row("get", "UPROPERTY() uint32 A;", "");
        row("instance", "UPROPERTY(VisibleAnywhere) USceneComponent* A;", "");
    }

    void offersTheNarrowestFix()
    {
        QFETCH(const QString, question);
        QFETCH(const QString, members);
        QFETCH(const QString, fix);
        const ProjectPtr project = loomWith(members);
        const std::vector<Fix> fixes = explanationOf(*project, "ALoom::A", *findQuestion(question.toStdString())).fixes;
        QCOMPARE(fixes.empty() ? QString() : toQString(fixes.front().message.english()).section(", ", 1), fix);
    }
};

PROPSCOPE_SUITE(ExposureTest)

} // namespace propscope::test

#include "ExposureTest.moc"
