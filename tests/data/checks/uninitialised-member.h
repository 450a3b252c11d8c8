#pragma once

USTRUCT(BlueprintType)
struct FWick
{
	GENERATED_BODY()
	UPROPERTY()
	float Length;
	UPROPERTY()
	FVector Tip;

	// Near misses.
	UPROPERTY()
	float Width = 1;
	UPROPERTY()
	FString Maker;
	UPROPERTY()
	FTransform Pose;
	UPROPERTY(meta = (IgnoreForMemberInitializationTest))
	int32 Seed;
};

USTRUCT(BlueprintType)
struct FTank
{
	GENERATED_BODY()
	FTank();
	explicit FTank(float InLeak) : Leak(InLeak) {}
	UPROPERTY()
	float Leak;

	// Near misses.
	UPROPERTY()
	float Litres;
	UPROPERTY()
	bool bOpen;
};

USTRUCT(BlueprintType)
struct FUnread
{
	GENERATED_BODY()
	FUnread();
	UPROPERTY()
	float NearMiss;
};

USTRUCT(BlueprintType)
struct FZeroed
{
	GENERATED_BODY()
	FZeroed() { FMemory::Memzero(this, sizeof(*this)); }
	UPROPERTY()
	float NearMiss;
};
