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
