#include "tests/core/rules/Answers.h"
#include "tests/support/Suite.h"

namespace propscope::test {

class EventsTest : public QObject {
    Q_OBJECT

    static Explanation explained(const QString& parent, const QString& members, const QString& more,
                                 const QString& code, EngineVersion version, Text subject = "AHouse::Door")
    {
        const std::string header = concat(
            "DECLARE_DYNAMIC_MULTICAST_DELEGATE(FOnOpen);\n"
            "UCLASS() class UDoor : public UObject { GENERATED_BODY() public: UPROPERTY(BlueprintAssignable) FOnOpen "
            "OnOpen; };\n"
            "UCLASS() class USubDoor : public UDoor { GENERATED_BODY() };\n"
            "UCLASS() class UCallable : public UWidget { GENERATED_BODY() public: UPROPERTY(BlueprintCallable) FOnOpen "
            "OnOpen; };\n"
            "UCLASS() class UShy : public UObject { GENERATED_BODY() public:\n"
            "  UPROPERTY(BlueprintAssignable, meta=(HideInDetailPanel=false)) FOnOpen OnOpen; };\n"
            "UCLASS() class AHouse : public ",
            parent.toStdString(), " { GENERATED_BODY() public:\n", members.toStdString(), "\n};\n", more.toStdString());
        std::vector<LiteralFile> files{{"Test.h", header}};
        if (!code.isEmpty())
            files.push_back({"Test.cpp", code.toStdString()});
        // The explanation's locations die with the project; these tests read only its words.
        return explanationOf(*projectOf(files, version), subject, Question::Events);
    }

    /// The answers: offered in UE 4.18, 4.27 and 5.8; then whether it fires in 5.8.
    static void row(const char* name, const char* answers, const char* parent, const QString& members,
                    const QString& code, const QString& more = {})
    {
        QTest::newRow(name) << answers << parent << members << code << more;
    }

    static QString visible(const QString& type) { return "UPROPERTY(BlueprintReadOnly) " + type + " Door;"; }

    const QString m_door = visible("UDoor*");
    const QString m_built = "AHouse::AHouse() { Door = CreateDefaultSubobject<UDoor>(TEXT(\"Door\")); }\n";

    void addCustomBlueprintRows() const
    {
        const auto asset = [](const QString& body) {
            return "UCLASS() class UPlan : public UBlueprint { GENERATED_BODY() bool AllowsDynamicBinding() const "
                   "override " +
                   body + " };";
        };
        const QString factory = "UPlanFactory::UPlanFactory() { SupportedClass = UPlan::StaticClass(); ParentClass = "
                                "AHouse::StaticClass(); }\n";
        const QString compiler =
            "bool FPlanCompiler::GetBlueprintTypesForClass(UClass* P, UClass*& A, UClass*& G) const {\n"
            "  if (P->IsChildOf(AHouse::StaticClass())) { A = UPlan::StaticClass(); return true; } return false; }\n";
        const QString registered =
            "void FEditor::StartupModule() { Kismet.GetCompilers().Add(new FPlanCompiler()); }\n";
        const QString binds =
            "void AHouse::Start() { UBlueprintGeneratedClass::BindDynamicDelegates(GetClass(), this); }\n";
        const QString allows = asset("{ return true; }");
        row("custom, unbound", "YYY N", "UObject", m_door, m_built + factory, allows);
        row("custom, bound", "YYY Y", "UObject", m_door, m_built + factory + binds, allows);
        row("compiler", "YYY Y", "UObject", m_door, m_built + compiler + registered + binds, allows);
        row("compiler not registered", "NNN -", "UObject", m_door, m_built + compiler + binds, allows);
        row("compiler made in the function", "YYY Y", "UObject", m_door,
            m_built + compiler + binds +
                "void FEditor::StartupModule() { Own = MakeUnique<FPlanCompiler>(); K.GetCompilers().Add(Own.Get()); }",
            allows);
        row("compiler of unread type", "??? Y", "UObject", m_door,
            m_built + compiler + binds + "void FEditor::StartupModule() { K.GetCompilers().Add(&Own); }", allows);
        row("another module's compiler", "NNN -", "UObject", m_door,
            m_built + compiler + "void FOther::StartupModule() { K.GetCompilers().Add(&Own); }",
            allows + "class FEditor { FPlanCompiler Own; }; class FOther { FOtherCompiler Own; };");
        row("compiler turns it away", "NNN -", "UObject", m_door,
            m_built + registered +
                "bool FPlanCompiler::GetBlueprintTypesForClass(UClass* P, UClass*& A, UClass*& G) const {\n"
                "  if (P->IsChildOf<AHouse>()) return false; A = UPlan::StaticClass(); return true; }",
            allows);
        row("factory only makes one", "NNN -", "UObject", m_door,
            m_built + "UPlanFactory::UPlanFactory() { SupportedClass = UPlan::StaticClass(); NewObject<AHouse>(); }",
            allows);
        row("made in a menu", "YYY N", "UObject", m_door,
            m_built + "void FEditor::Make() { FKismetEditorUtilities::CreateBlueprint(AHouse::StaticClass(), P, N, T, "
                      "UPlan::StaticClass(), G); }",
            allows);
        row("an actor's own asset class refuses", "NNN -", "AActor", m_door, m_built + factory,
            asset("{ return (false); }"));
        row("override refuses", "NNN -", "UObject", m_door, m_built + factory, asset("{ return false; }"));
        row("override unreadable", "??? Y", "UObject", m_door, m_built + factory + binds, asset("{ return bAllow; }"));
        row("override not defined", "??? Y", "UObject", m_door, m_built + factory + binds, asset(";"));
    }

private slots:
    void workedCases_data()
    {
        QTest::addColumn<QString>("answers");
        QTest::addColumn<QString>("parent");
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("more");
        const QString onSpawn = "UPROPERTY(BlueprintReadOnly, meta=(ExposeOnSpawn)) UDoor* Door;";
        row("pointer", "YYY Y", "AActor", m_door, m_built);
        row("TObjectPtr", "YYY Y", "AActor", visible("TObjectPtr<UDoor>"), m_built);
        for (const char* type : {"TWeakObjectPtr<UDoor>", "TSoftObjectPtr<UDoor>", "TScriptInterface<IDoor>",
                                 "TArray<UDoor*>", "TSubclassOf<UDoor>", "UObject*"})
            row(type, "NNN -", "AActor", visible(type), m_built);
        row("not selectable", "NNN -", "AActor", "UPROPERTY(EditAnywhere) UDoor* Door;", m_built);
        row("only callable", "NNN -", "AActor", visible("UCallable*"), m_built);
        row("hidden", "YNN -", "AActor", visible("UShy*"), m_built);
        row("inherited delegate", "YYY Y", "AActor", visible("USubDoor*"), m_built);
        row("actual component", "NYY Y", "AActor", "UPROPERTY() UActorComponent* Door;",
            "AHouse::AHouse() { Door = CreateDefaultSubobject<UAudioComponent>(\"D\"); }",
            "UCLASS() class UActorComponent : public UObject { GENERATED_BODY() };\n"
            "UCLASS() class UAudioComponent : public UActorComponent { GENERATED_BODY() UPROPERTY(BlueprintAssignable) "
            "FOnOpen OnEnd; };");
        row("component, no code", "??? ?", "AActor", "UPROPERTY(VisibleAnywhere) UBoxComponent* Door;", "");
        row("widget", "YYY Y", "UUserWidget", m_door, m_built);
        for (const char* parent : {"UAnimInstance", "UActorComponent", "UObject"})
            row(parent, "NNN -", parent, m_door, m_built);
        row("missing parent", "??? ?", "AFromAPlugin", m_door, m_built);
        row("BeginPlay", "YYY N", "AActor", m_door, "void AHouse::BeginPlay() { Door = NewObject<UDoor>(this); }");
        row("OnConstruction", "YYY N", "AActor", m_door,
            "void AHouse::OnConstruction(const FTransform& T) { Door = NewObject<UDoor>(this); }");
        row("actor on spawn", "YYY Y", "AActor", onSpawn, "");
        row("widget on spawn", "YYY N", "UUserWidget", onSpawn, "");
        row("PostInitProperties", "YYY Y", "AActor", m_door,
            "void AHouse::PostInitProperties() { Door = NewObject<UDoor>(this); }");
        row("perhaps in a helper", "YYY ?", "AActor", m_door,
            "AHouse::AHouse() { Init(); } void AHouse::BeginPlay() { Door = NewObject<UDoor>(this); }");
        row("BindWidget on an actor", "NNN -", "AActor", "UPROPERTY(meta=(BindWidget)) UButton* Door;", "");
        row("hidden category", "NNN -", "UUserWidget", "UPROPERTY(meta=(BindWidget)) UQuiet* Door;", "",
            "UCLASS(HideCategories=(Hush)) class UQuiet : public UWidget { GENERATED_BODY() "
            "UPROPERTY(BlueprintAssignable, Category=Hush) FOnOpen OnOpen; };");
        row("designer", "YYY Y", "UUserWidget", "UPROPERTY(meta=(BindWidget)) UCallable* Door;", "");

        addCustomBlueprintRows();
    }

    void workedCases()
    {
        QFETCH(const QString, answers);
        QFETCH(const QString, parent);
        QFETCH(const QString, members);
        QFETCH(const QString, code);
        QFETCH(const QString, more);
        QString found;
        Explanation explanation;
        for (const EngineVersion version : {EngineVersion{4, 18}, {4, 27}, {5, 8}}) {
            explanation = explained(parent, members, more, code, version);
            found += letterOf(explanation.verdict);
        }
        const auto fires = sectionOf(explanation, "fires").verdict;
        QCOMPARE(found + ' ' + (fires ? letterOf(*fires) : QChar('-')), answers);
    }

    void givesSkeletonsForTheMissingParts()
    {
        const QString parts =
            textOf(sectionOf(explained("UObject", "UPROPERTY(BlueprintReadOnly) UDoor* Door;", "", "", {5, 5}),
                             "customBlueprint")
                       .steps);
        for (const char* code : {"class AHouseBlueprint : public UBlueprint", "GetCompilers().Add",
                                 "BindDynamicDelegates(GetClass(), this)"})
            VERIFY_CONTAINS(parts, code);
    }

    void saysWhereADelegateIsOffered()
    {
        const Explanation explanation =
            explained("AActor", "UPROPERTY(BlueprintReadOnly) USubDoor* Door;", "", "", {5, 5}, "UDoor::OnOpen");
        QCOMPARE(explanation.verdict, Verdict::Yes);
        VERIFY_CONTAINS(textOf(sectionOf(explanation, "offeredAt").steps), "Offered on AHouse::Door.");
    }

    void aFixForAPrivateVariableStillBuilds()
    {
        const Explanation explanation = explained("AActor", "private:\nUPROPERTY() UDoor* Door;", "", "", {5, 5});
        QCOMPARE(explanation.fixes.at(0).code,
                 "UPROPERTY(BlueprintReadOnly, meta = (AllowPrivateAccess = \"true\")) UDoor* Door;\n");
    }
};

PROPSCOPE_SUITE(EventsTest)

} // namespace propscope::test

#include "EventsTest.moc"
