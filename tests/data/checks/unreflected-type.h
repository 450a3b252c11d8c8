// UE 4.27
#pragma once

struct FPlain
{
};
using FLitres = float;

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY()
	FPlain Plain;
	UPROPERTY()
	TArray<FLitres> Tanks;
	UPROPERTY()
	TSharedPtr<FPlain> Shared;
	UPROPERTY()
	TObjectPtr<AActor> Keeper;

	// Near misses.
	UPROPERTY()
	FFromAnotherPlugin Foreign;
	UPROPERTY()
	TFromANewerEngine<AActor> Newer;
};

DECLARE_MULTICAST_DELEGATE_OneParam(FOnLit, float);
DECLARE_DELEGATE_RetVal(FAnswer, FOnAsked);
namespace Lib
{
struct FNamesake
{
};
}
#if ENGINE_MAJOR_VERSION < 4
using FShim = int32;
#endif

UCLASS()
class ATorch : public AActor
{
	GENERATED_BODY()
public:
	DECLARE_EVENT(ATorch, FOnDropped)
	UPROPERTY(BlueprintAssignable)
	FOnLit OnLit;
	UPROPERTY()
	FOnAsked OnAsked;
	UPROPERTY()
	FOnDropped OnDropped;

	// Near misses.
	UPROPERTY()
	FAnswer Answer;
	UPROPERTY()
	FNamesake Namesake;
	UPROPERTY()
	FShim Shim;
};
