#include "core/rules/mirrors/Mirrors.h"
#include "tests/core/rules/Answers.h"
#include "tests/support/Suite.h"

namespace propscope::test {

class MirrorsTest : public QObject {
    Q_OBJECT

    static constexpr Text kHeader = R"(
USTRUCT(noexport) struct L { UPROPERTY() uint8 bOn : 1; UPROPERTY() TMap<FName, int32> Map; UPROPERTY() float Four[4]; };
USTRUCT(noexport) struct B { UPROPERTY() float V; };
USTRUCT(noexport) struct D : public B { UPROPERTY() L M; };
USTRUCT(noexport) struct X { UPROPERTY() L V; };
USTRUCT(noexport) struct Y { UPROPERTY() L V; };
USTRUCT(noexport) struct T { UPROPERTY() X First; UPROPERTY() Y Second; };
USTRUCT() struct FNative { GENERATED_BODY() UPROPERTY() L V; UPROPERTY() FMatrix M; };
USTRUCT(noexport) struct H { UPROPERTY() FNative V; };
USTRUCT(noexport) struct S { UPROPERTY() TMap<B, L> V; };
USTRUCT(noexport, IsAlwaysAccessible) struct FMarked { UPROPERTY() B V; };
USTRUCT(noexport) struct FLoop { UPROPERTY() TArray<FLoop> V; };
USTRUCT(noexport) struct FForeign { UPROPERTY() FFromAPlugin V; };
UCLASS() class UClock : public UObject { GENERATED_BODY()
    UFUNCTION() FQualifiedFrameTime Now();
    UFUNCTION() FFrameTime Scale(const FQualifiedFrameTime& Time, float By);
    UFUNCTION() FFrameTime virtual Frame();
    UFUNCTION() UE_NODISCARD const TArray<FFrameRate>& Rates() const;
    UFUNCTION() void Maybe(TOptional<TMap<B, L>> Value);
    UFUNCTION(BlueprintImplementableEvent) void OnTick(FFrameRate Rate);
};)";

    static MirrorReport reportOf(const Project& project, Text subject)
    {
        const Selection selection = *findSubject(project, subject);
        return selection.function ? explainMirrors(Overlay(project), *selection.functionOwner, *selection.function)
                                  : explainMirrors(Overlay(project), *selection.type);
    }

    static QString orderOf(const MirrorReport& report)
    {
        QStringList names;
        for (const Type* mirror : report.emitted)
            names.append(toQString(mirror->name()));
        return names.join(' ') + (report.complete ? "" : " ...");
    }

private slots:
    void workedCases_data()
    {
        QTest::addColumn<QString>("order");
        for (const auto& [root, order] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"UClock::Now", "FFrameRate FFrameTime FQualifiedFrameTime"},
                 {"UClock::Scale", "FFrameTime FFrameRate FQualifiedFrameTime"},
                 {"UClock::Frame", "FFrameTime"},
                 {"UClock::OnTick", ""},
                 {"UClock::Rates", "FFrameRate"},
                 {"UClock::Maybe", "B L"},
                 {"FRemoteObjectReference", "FRemoteServerId FRemoteObjectId FRemoteObjectReference"},
                 {"FMatrix44f", "FMatrix44f"},
                 {"FGuid", ""},
                 {"FSoftClassPath", "FTopLevelAssetPath"},
                 {"FAssetBundleData", "FTopLevelAssetPath FAssetBundleEntry"},
                 {"D", "B L D"},
                 {"T", "L Y X T"},
                 {"H", "H"},
                 {"S", "B L S"},
                 {"FNative", ""},
                 {"FMarked", "B FMarked"},
                 {"FLoop", "FLoop ..."},
                 {"FForeign", "FForeign ..."}})
            QTest::newRow(root) << order;
    }

    void workedCases()
    {
        QFETCH(const QString, order);
        QCOMPARE(orderOf(reportOf(*projectOf(kHeader), QTest::currentDataTag())), order);
    }

    void theOldToolVisitsAMapsKeyFirst() { QCOMPARE(orderOf(reportOf(*projectOf(kHeader, {4, 27}), "S")), "L B S"); }

    void alwaysAccessibleCountsOnlyInNoExportTypes()
    {
        VERIFY_CONTAINS(textOf(reportOf(*projectOf(kHeader), "FMarked").steps), "rejects IsAlwaysAccessible");
        const ProjectPtr core = projectOf(std::vector<LiteralFile>{{"UObject/NoExportTypes.h", std::string(kHeader)}});
        QCOMPARE(orderOf(reportOf(*core, "FMarked")), "B");
    }

    void namesACycle()
    {
        VERIFY_CONTAINS(textOf(reportOf(*projectOf(kHeader), "FLoop").steps), "FLoop refers to itself");
    }

    void writesTheText()
    {
        QCOMPARE(reportOf(*projectOf(kHeader), "L").text,
                 "\tstruct L\n\t{\n\t\tuint8 bOn:1;\n\t\tTMap<FName,int32> Map;\n\t\tfloat Four[4];\n\t};\n\n"
                 "\tstatic_assert(sizeof(L) < MAX_uint16);\n\tstatic_assert(alignof(L) < MAX_uint8);\n");
    }

    void aWideLatticeDoesNotExplode()
    {
        std::string header = "USTRUCT(noexport) struct F0 { UPROPERTY() float V; };\n";
        for (int level = 1; level <= 60; ++level) {
            const std::string below = concat("F", std::to_string(level - 1));
            header += concat("USTRUCT(noexport) struct F", std::to_string(level), " { UPROPERTY() ", below,
                             " A; UPROPERTY() ", below, " B; };\n");
        }
        QCOMPARE(reportOf(*projectOf(header), "F60").emitted.size(), 61U);
    }
};

PROPSCOPE_SUITE(MirrorsTest)

} // namespace propscope::test

#include "MirrorsTest.moc"
