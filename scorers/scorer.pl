#!/usr/bin/env perl
# Stands in for the CoNLL-2012 scorer by running `arpent conll-scorer`. It is Perl, since scripts call `perl scorer.pl`.
use strict;
use warnings;
use FindBin qw($RealBin);

# The launcher of an archive, or else that of a checkout.
my ($arpent) = grep { -f } "$RealBin/../bin/arpent", "$RealBin/../arpent";
defined $arpent or die "arpent: error: no Arpent lies around $RealBin; use a link, not a copy\n";
exec {$arpent} $arpent, 'conll-scorer', @ARGV or die "arpent: error: cannot run $arpent: $!\n";
