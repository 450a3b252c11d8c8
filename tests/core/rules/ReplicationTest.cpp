#include "core/diff/Diff.h"
#include "core/rules/fixes/WhatIf.h"
#include "tests/core/rules/Answers.h"
#include "tests/support/Suite.h"
#include "tests/support/TestReports.h"
#include "tests/support/packages/Packages.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace propscope::test {

class ReplicationTest : public QObject {
    Q_OBJECT

    struct Barge {
        std::string member = "UPROPERTY(Replicated) int32 X;";
        std::string list = "DOREPLIFETIME(ABarge, X);";
        std::string constructor = "bReplicates = true;";
        std::string parent = "AActor";
        std::string header;
        std::string code;
        std::string ini;
        EngineVersion version{5, 5};
    };

    static std::string listOf(Text type, Text body)
    {
        return concat("void ", type,
                      "::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const\n{\n", body,
                      "\n}\n");
    }

    static ProjectPtr projectWith(const Barge& barge)
    {
        const std::string header =
            concat("USTRUCT() struct FLoad { GENERATED_BODY() UPROPERTY() int32 A; UPROPERTY(NotReplicated) int32 B; "
                   "int32 C; };\n"
                   "USTRUCT() struct FPacked { GENERATED_BODY() UPROPERTY() int32 A; };\n"
                   "template<> struct TStructOpsTypeTraits<FPacked> { enum { WithNetSerializer = true }; };\n"
                   "USTRUCT() struct FTable { GENERATED_BODY() UPROPERTY() TMap<int32, int32> A; };\n"
                   "USTRUCT() struct FTables { GENERATED_BODY() UPROPERTY() FTable A; };\n"
                   "USTRUCT() struct FQuick : public FFastArraySerializer { GENERATED_BODY() };\n"
                   "DECLARE_DYNAMIC_MULTICAST_DELEGATE(FMoored);\n"
                   "UCLASS() class ABarge : public ",
                   barge.parent, " { GENERATED_BODY() public: ABarge();\n", barge.member, "\n};\n", barge.header);
        const std::string list =
            barge.list == "-" ? ""
                              : listOf("ABarge", "Super::GetLifetimeReplicatedProps(OutLifetimeProps);\n" + barge.list);
        return projectOf({{"Barge.h", header},
                          {"Barge.cpp", concat("ABarge::ABarge()\n{\n", barge.constructor, "\n}\n", list, barge.code)},
                          {"Config/DefaultEngine.ini", "[SystemSettings]\n" + barge.ini}},
                         barge.version);
    }

    static Barge withChild(Text list, EngineVersion version = {5, 4})
    {
        return {.header = "UCLASS() class ATug : public ABarge { GENERATED_BODY() };",
                .code = listOf("ATug", list),
                .version = version};
    }

    static Explanation answerOf(const Project& project, Text subject = "ABarge::X")
    {
        return explanationOf(project, subject, Question::Replication);
    }

    static void row(const char* name, char answer, const char* step, Barge barge, const char* subject = "ABarge::X")
    {
        QTest::newRow(name) << QChar(answer) << QString(step) << QByteArray(subject) << s_barges.size();
        s_barges.push_back(std::move(barge));
    }
    static inline std::vector<Barge> s_barges;

    static void addDeclarationRows()
    {
        row("unmarked", 'N', "neither Replicated", {.member = "UPROPERTY() int32 X;", .list = ""});
        row("plain", 'N', "not a UPROPERTY", {.member = "int32 X;", .list = ""});
        row("map", 'N', "does not build", {.member = "UPROPERTY(Replicated) TMap<int32, int32> X;"});
        row("nested map", 'N', "does not build", {.member = "UPROPERTY(Replicated) FTables X;"});
        row("map in an array", 'Y', "", {.member = "UPROPERTY(Replicated) TArray<FTable> X;"});
        row("that map", 'N', "run time", {.member = "UPROPERTY(Replicated) TArray<FTable> X;"}, "ABarge::X.A");
        row("delegate", 'N', "sends nothing", {.member = "UPROPERTY(Replicated) FMoored X;"});
        const Barge loaded{.member = "UPROPERTY(Replicated) FLoad X;"};
        row("member", 'Y', "travels", loaded, "ABarge::X.A");
        row("skipped member", 'N', "NotReplicated", loaded, "ABarge::X.B");
        row("plain member", 'N', "not a UPROPERTY", loaded, "ABarge::X.C");
        row("held struct", 'Y', "ABarge::X", loaded, "FLoad::A");
        row("struct that nothing sends", 'N', "no replicated property", {}, "FLoad::A");
        row("NetSerialize", '?', "custom code", {.member = "UPROPERTY(Replicated) FPacked X;"}, "ABarge::X.A");
        row("notify", 'Y', "OnRep_X runs on a client when a different",
            {.member = "UPROPERTY(ReplicatedUsing=OnRep_X) int32 X;"});
    }

    static void addRegistrationRows()
    {
        row("registered", 'Y', "every client", {});
        row("unregistered", 'N', "does not register", {.list = ""});
        row("unregistered in 5.6", 'Y', "by itself", {.list = "", .version = {5, 6}});
        row("automatic registration off", 'N', "is off",
            {.list = "", .ini = "Net.AutoRegisterReplicatedProperties=0", .version = {5, 6}});
        row("unregistered fast array", '?', "fast array", {.member = "UPROPERTY(Replicated) FQuick X;", .list = ""});
        row("an override registers nothing", 'N', "does not register",
            {.list = "DOREPLIFETIME_ACTIVE_OVERRIDE(ABarge, X, true);"});
        row("disabled", 'N', "disables", {.list = "DISABLE_REPLICATED_PROPERTY(ABarge, X);", .version = {5, 6}});
        row("never", 'N', "COND_Never", {.list = "DOREPLIFETIME_CONDITION(ABarge, X, COND_Never);"});
        row("owner", 'Y', "COND_OwnerOnly", {.list = "DOREPLIFETIME_CONDITION(ThisClass, X, COND_OwnerOnly);"});
        row("helper", '?', "could not be followed", {.list = "Register(OutLifetimeProps);"});
        row("under an if", '?', "could not be followed", {.list = "if (bOn) { DOREPLIFETIME(ABarge, X); }"});
        row("child skips Super", 'N', "skips its parent's", withChild(""), "ATug::X");
        row("the same in 5.6", 'Y', "by itself", withChild("", {5, 6}), "ATug::X");
        row("child skips a level", 'N', "skips", withChild("AActor::GetLifetimeReplicatedProps(OutLifetimeProps);"),
            "ATug::X");
        const std::string super = "Super::GetLifetimeReplicatedProps(OutLifetimeProps);";
        row("child calls Super", 'Y', "ABarge::GetLifetime", withChild(super), "ATug::X");
        row("child resets", 'Y', "COND_SkipOwner",
            withChild(super + "RESET_REPLIFETIME_CONDITION(ABarge, X, COND_SkipOwner);"), "ATug::X");
        row("child disables all", 'N', "disables",
            withChild(super + "DISABLE_ALL_CLASS_REPLICATED_PROPERTIES(ABarge, EFieldIteratorFlags::ExcludeSuper);"),
            "ATug::X");
        const std::string pushed =
            "FDoRepLifetimeParams P; P.bIsPushBased = true; DOREPLIFETIME_WITH_PARAMS_FAST(ABarge, X, P);";
        row("never marked", '?', "push model is active", {.list = pushed});
        row("push off", 'Y', "polled", {.list = pushed, .ini = "net.IsPushModelEnabled=0"});
        row("marked", 'Y', "Set marks it",
            {.list = pushed, .code = "void ABarge::Set() { MARK_PROPERTY_DIRTY_FROM_NAME(ThisClass, X, this); }"});
    }

    static void addCarrierRows()
    {
        row("off", 'N', "turns that off", {.constructor = "bReplicates = false;"});
        row("on in a branch", '?', "Read that line", {.constructor = "if (GIsFerry) { bReplicates = true; }"});
        row("on with authority", 'Y', "turns that on", {.constructor = "if (HasAuthority()) SetReplicates(true);"});
        row("silent", '?', "No constructor", {.constructor = ""});
        row("pawn", 'Y', "as every APawn", {.constructor = "", .parent = "ACharacter"});
        row("game mode", 'N', "only on the server", {.parent = "AGameMode"});
        row("on at the start", 'Y', "BeginPlay turns",
            {.constructor = "", .code = "void ABarge::BeginPlay() { SetReplicates(true); }"});
        row("on later", '?', "only once Launch",
            {.constructor = "bReplicates = false;", .code = "void ABarge::Launch() { SetReplicates(true); }"});
        row("component", 'Y', "must replicate too",
            {.constructor = "SetIsReplicatedByDefault(true);", .parent = "UActorComponent"});
        const Barge held{.constructor = "",
                         .parent = "UActorComponent",
                         .header = "UCLASS() class ADock : public AActor { GENERATED_BODY() UPROPERTY() ABarge* Part;\n"
                                   "ADock() { bReplicates = false; Part->SetIsReplicated(true); } };"};
        row("component that its actor turns on", 'Y', "ADock makes its Part", held);
        row("through an actor that does not replicate", 'N', "ADock does not", held, "ADock::Part.X");
        row("plain object", '?', "IsSupportedForNetworking", {.parent = "UObject"});
        row("attribute set", 'Y', "attribute set", {.parent = "UAttributeSet"});
        row("unknown parent", '?', "was not found", {.parent = "AFromAPlugin"});
    }

private slots:
    void workedCases_data()
    {
        QTest::addColumn<QChar>("answer");
        QTest::addColumn<QString>("step");
        QTest::addColumn<QByteArray>("subject");
        QTest::addColumn<std::size_t>("barge");
        addDeclarationRows();
        addRegistrationRows();
        addCarrierRows();
    }

    void workedCases()
    {
        QFETCH(const QChar, answer);
        QFETCH(const QString, step);
        QFETCH(const QByteArray, subject);
        QFETCH(const std::size_t, barge);
        const ProjectPtr project = projectWith(s_barges[barge]);
        const Explanation explanation = answerOf(*project, viewOf(subject));
        QCOMPARE(letterOf(explanation.verdict), answer);
        VERIFY_CONTAINS(textOf(explanation.steps), step);
        QCOMPARE(textOf(answerOf(*reopened(reportOf(*project)), viewOf(subject)).steps), textOf(explanation.steps));
    }

    void linksTheConditionAndTheOverrideToTheirLines()
    {
        const ProjectPtr project = projectWith(
            {.list = "DOREPLIFETIME_CONDITION(ABarge, X, COND_OwnerOnly);",
             .code = "void ABarge::PreReplication() {\nDOREPLIFETIME_ACTIVE_OVERRIDE(ABarge, X, !bFiring); }"});
        const Explanation explanation = answerOf(*project);
        QCOMPARE(explanation.details.at(0).values.at(0), "COND_OwnerOnly");
        QCOMPARE(explanation.details[0].location.toString(), "Barge.cpp:8");
        const auto active = std::ranges::find(explanation.steps, Outcome::Caution, &Step::outcome);
        QVERIFY(active != explanation.steps.end());
        QVERIFY(active->message.english().ends_with("!bFiring"));
        QCOMPARE(active->location.toString(), "Barge.cpp:11");
    }

    void aBlueprintsDefaultsAndVariablesCount()
    {
        BlueprintSpec barge{.name = "BP_Barge", .parent = "/Script/Engine.Actor"};
        barge.variables = {{.name = "Sent", .flags = kNewVariable | PropertyFlag::Net}, {.name = "Local"}};
        const auto blueprintProject = [&barge] {
            return projectOf({{"Content/BP_Barge.uasset", packageOf(barge).toStdString()}});
        };
        const ProjectPtr silent = blueprintProject();
        QCOMPARE(answerOf(*silent, "BP_Barge::Sent").verdict, Verdict::No);
        QCOMPARE(answerOf(*silent, "BP_Barge::Local").fixes.at(0).message.english(),
                 "To send it to clients, set the Replication of Local to Replicated, and tick Replicates in the Class "
                 "Defaults of BP_Barge.");
        barge.defaults = {boolValue("bReplicates", true)};
        QCOMPARE(answerOf(*blueprintProject(), "BP_Barge::Sent").verdict, Verdict::Yes);
    }

    void aBlueprintVariableHasItsCondition()
    {
        const ProjectPtr project =
            projectOf({{"BP_Barge.T3D", "Begin Object Class=/Script/Engine.Blueprint Name=\"BP_Barge\"\n"
                                        "ParentClass=\"/Script/CoreUObject.Class'/Script/Engine.Pawn'\"\n"
                                        "NewVariables(0)=(VarName=\"X\",VarType=(PinCategory=\"int\"),PropertyFlags=37,"
                                        "ReplicationCondition=COND_SkipOwner)\nEnd Object\n"}});
        const Explanation explanation = answerOf(*project, "BP_Barge::X");
        VERIFY_CONTAINS(textOf(explanation.steps), "Class Defaults of BP_Barge were not read");
        QCOMPARE(explanation.details.at(0).values.at(0), "COND_SkipOwner");
    }

    void aHeaderAloneSettlesOnlyTheUnmarked()
    {
        const ProjectPtr project = projectOf("UCLASS() class ABarge : public APawn { GENERATED_BODY() "
                                             "UPROPERTY(Replicated) int32 X; UPROPERTY() int32 Y; };");
        QCOMPARE(answerOf(*project).verdict, Verdict::Unknown);
        QCOMPARE(answerOf(*project, "ABarge::Y").verdict, Verdict::No);
    }

    void aFixDoesAllThatIsNeeded()
    {
        const auto codeOf = [](const Barge& barge, Text subject = "ABarge::X") {
            const ProjectPtr project = projectWith(barge);
            const Explanation explanation = answerOf(*project, subject);
            return explanation.fixes.empty() ? QString() : toQString(explanation.fixes.front().code);
        };
        const QString all = codeOf({.member = "UPROPERTY() int32 X;", .list = "", .constructor = ""});
        for (const char* part : {"UPROPERTY(Replicated)", "DOREPLIFETIME(ABarge, X);", "bReplicates = true;"})
            VERIFY_CONTAINS(all, part);
        // The verdict could do without the list, but the linker could not.
        const QString defined = codeOf({.member = "UPROPERTY() int32 X;", .list = "-", .version = {5, 6}});
        VERIFY_CONTAINS(defined, "void ABarge::GetLifetimeReplicatedProps(");
        QVERIFY(!defined.contains("bReplicates"));
        VERIFY_CONTAINS(codeOf(withChild(""), "ATug::X"), "Super::GetLifetimeReplicatedProps(OutLifetimeProps);");
        QCOMPARE(codeOf({.member = "UPROPERTY() int32 X;", .list = "", .constructor = "bReplicates = false;"}), "");
    }

    void aFixNamesTheConstructorThatItAdds()
    {
        const ProjectPtr project =
            projectOf({{"Barge.h", "UCLASS() class ABarge : public AActor { GENERATED_BODY() UPROPERTY() int32 X; };"},
                       {"Barge.cpp", "#include \"Barge.h\"\nvoid ABarge::Sail() {}\n"}});
        const Explanation explanation = answerOf(*project, "ABarge::X");
        QVERIFY(!explanation.fixes.empty());
        VERIFY_CONTAINS(explanation.fixes.front().message.translated(),
                        "add ABarge() { bReplicates = true; } to ABarge");
    }

    void whatIfKnowsThatTheSpecifierAloneIsNotEnough()
    {
        constexpr EngineVersion versions[] = {{5, 5}, {5, 6}};
        for (const EngineVersion version : versions) {
            const ProjectPtr project = projectWith({.member = "UPROPERTY() int32 X;", .list = "", .version = version});
            const Subject subject = subjectOf(*project, "ABarge::X");
            WhatIf whatIf(*project, subject);
            QCOMPARE(std::ranges::count(whatIf.switches(), "Replicated", &WhatIfSwitch::specifier), 1);
            whatIf.setSpecifier("Replicated", true);
            QCOMPARE(judge(whatIf.overlay(), subject, Question::Replication),
                     version == versions[1] ? Verdict::Yes : Verdict::No);
        }
    }

    void anOlderReportLeavesItUnknownAndThatIsNoChange()
    {
        const ProjectPtr project =
            projectWith({.member = "UPROPERTY(Replicated) int32 X; int32 Kept; UPROPERTY() UTexture* Made; void "
                                   "Serialize(FArchive& Ar) override;",
                         .code = "void ABarge::Serialize(FArchive& Ar) { Super::Serialize(Ar); Ar << Kept; }\n"
                                 "void ABarge::Make() { Made = NewObject<UTexture>(this, NAME_None, RF_Transient); }"});
        QByteArray report = reportOf(*project);
        for (const char* kind : {"serializeBody", "serializedName", "objectCreation", "replicationSwitch"})
            report.replace(QByteArray("\"kind\":\"") + kind, "\"kind\":\"targetingUse");
        QJsonObject json = QJsonDocument::fromJson(report).object();
        json.remove("factKinds");
        const ProjectPtr older = reopened(QJsonDocument(json).toJson());
        QCOMPARE(answerOf(*older).verdict, Verdict::Unknown);
        QCOMPARE(explanationOf(*older, "ABarge::Kept", Question::Save).verdict, Verdict::Unknown);
        QCOMPARE(diffProjects(*older, *project).size(), 0U);
        QCOMPARE(diffProjects(*project, *older).size(), 0U);
    }

    void aDiffTellsWhatASubclassNoLongerSends()
    {
        const auto changes =
            diffProjects(*projectWith(withChild("Super::GetLifetimeReplicatedProps(OutLifetimeProps);")),
                         *projectWith(withChild("")));
        QCOMPARE(std::ranges::count(changes, "ATug::X no longer reaches clients",
                                    [](const Change& change) { return change.message.english(); }),
                 1);
    }

    void aDiffDoesNotListTheEnginesPropertiesThatBecomeCertain()
    {
        const auto tug = [](Text specifiers) {
            return projectWith(
                {.header = concat("UCLASS(", specifiers, ") class ATug : public AActor { GENERATED_BODY() };")});
        };
        QVERIFY(diffProjects(*tug("HideCategories=Cargo"), *tug("")).empty());
    }
};

PROPSCOPE_SUITE(ReplicationTest)

} // namespace propscope::test

#include "ReplicationTest.moc"
