#include "core/base/QtText.h"
#include "core/link/FlagReasons.h"
#include "tests/support/Suite.h"
#include "tests/support/TestProject.h"

namespace propscope::test {

class FlagsTest : public QObject {
    Q_OBJECT

    static ProjectPtr projectWith(const QString& member, EngineVersion version = {5, 6})
    {
        return projectOf(concat("DECLARE_DYNAMIC_MULTICAST_DELEGATE(FOnLit);\n"
                                "USTRUCT() struct FInner { GENERATED_BODY() UPROPERTY() FOnLit OnLit; };\n"
                                "USTRUCT() struct FOuter { GENERATED_BODY() UPROPERTY() TArray<FInner> Inners; };\n"
                                "USTRUCT() struct FDerived : public FOuter { GENERATED_BODY() };\n"
                                "UCLASS() class ALamp : public AActor { GENERATED_BODY() public:\n",
                                member.toStdString(), "\n};"),
                         version);
    }

    static QString namesOf(PropertyFlags flags)
    {
        QStringList names;
        for (const PropertyFlag flag : flagsIn(flags.without(PropertyFlag::NativeAccessSpecifierPublic)))
            names.append(toQString(flagName(flag)));
        return names.join(' ');
    }

private slots:
    void derives_data()
    {
        QTest::addColumn<QString>("version");
        QTest::addColumn<QString>("member");
        QTest::addColumn<QString>("flags");
        const auto row = [](const char* version, const char* member, const char* flags) {
            QTest::addRow("%s %s", version, member) << version << member << flags;
        };
        row("5.6", "UPROPERTY(Interp) float X;", "Edit BlueprintVisible Interp");
        row("5.6", "UPROPERTY(visibledefaultsonly) float X;", "Edit DisableEditOnInstance EditConst");
        row("5.6", "UPROPERTY(Transient=false) float X;", "Transient");
        row("5.6", "UPROPERTY(BlueprintGetter=GetX) float X;", "BlueprintVisible BlueprintReadOnly");
        row("5.6", "UPROPERTY(BlueprintGetter=GetX, BlueprintSetter=SetX) float X;", "BlueprintVisible");
        row("5.6", "UPROPERTY(ReplicatedUsing=OnX) float X;", "Net RepNotify");
        row("5.6", "UPROPERTY(NonPIETransient) float X;", "NonPIEDuplicateTransient");
        row("5.6", "UPROPERTY(meta=(ExposeOnSpawn=false)) float X;", "ExposeOnSpawn");
        row("5.6", "protected: UPROPERTY() float X;", "Protected NativeAccessSpecifierProtected");
        row("5.3", "UPROPERTY() TObjectPtr<UTexture> X;", "UObjectWrapper");
        row("5.4", "UPROPERTY() TObjectPtr<UTexture> X;", "UObjectWrapper TObjectPtr");
        row("5.6", "UPROPERTY() UBoxComponent* X;", "ExportObject InstancedReference");
        row("5.6", "UPROPERTY() TSoftObjectPtr<UBoxComponent> X;", "ExportObject InstancedReference UObjectWrapper");
        row("5.6", "UPROPERTY() TSubclassOf<UBoxComponent> X;", "UObjectWrapper");
        row("5.6", "UPROPERTY(Instanced) UObject* X;", "ExportObject InstancedReference PersistentInstance");
        row("5.6", "UPROPERTY(Instanced) TArray<UObject*> X;", "ExportObject ContainsInstancedReference");
        row("5.6", "UPROPERTY() TMap<TObjectPtr<UBoxComponent>, int32> X;", "ContainsInstancedReference");
        row("4.27", "UPROPERTY() TMap<UBoxComponent*, int32> X;", "");
        row("5.6", "UPROPERTY() TOptional<TArray<TObjectPtr<UBoxComponent>>> X;",
            "ExportObject ContainsInstancedReference UObjectWrapper TObjectPtr");
        row("5.6", "UPROPERTY() FOnLit X;", "InstancedReference");
        row("5.6", "UPROPERTY() FDerived X;", "ContainsInstancedReference");
        row("5.6", "UPROPERTY() FHitResult X;", "ContainsInstancedReference");
        row("5.6", "UPROPERTY(BlueprintAssignable) FFromAPlugin X;", "InstancedReference BlueprintAssignable");
    }

    void derives()
    {
        QFETCH(const QString, version);
        QFETCH(const QString, member);
        QFETCH(const QString, flags);
        const ProjectPtr project = projectWith(member, *EngineVersion::parse(version.toStdString()));
        const Subject subject = subjectOf(*project, "ALamp::X");
        const Property& property = subject.leaf();
        QCOMPARE(namesOf(property.flags), flags);
        QCOMPARE(namesOf(~property.known), "");

        PropertyFlags explained;
        for (const FlagReason& reason : explainFlags(Overlay(*project), property)) {
            QVERIFY(!reason.reason.empty());
            explained |= reason.state == FlagState::Set ? reason.flag : PropertyFlags();
        }
        QCOMPARE(toHex(explained), toHex(property.flags));
    }

    void bitsThatDependOnAMissingTypeAreUnknown()
    {
        const ProjectPtr project = projectWith("UPROPERTY() UPluginComponent* X; UPROPERTY() FFromAPlugin Y;");
        const Subject subject = subjectOf(*project, "ALamp::X");
        const Property& component = subject.leaf();
        QCOMPARE(namesOf(component.flags), "ExportObject InstancedReference");
        QCOMPARE(namesOf(~component.known), "ExportObject InstancedReference");
        QCOMPARE(namesOf(~subjectOf(*project, "ALamp::Y").leaf().known),
                 "InstancedReference ContainsInstancedReference");
    }

    void aReasonNamesTheClassThatMadeItInstanced()
    {
        const ProjectPtr project = projectWith("UPROPERTY() UBoxComponent* X;");
        const auto reasons = explainFlags(Overlay(*project), subjectOf(*project, "ALamp::X").leaf());
        QCOMPARE(reasons.front().reason.english(), "UBoxComponent inherits DefaultToInstanced from UActorComponent.");
    }
};

PROPSCOPE_SUITE(FlagsTest)

} // namespace propscope::test

#include "FlagsTest.moc"
